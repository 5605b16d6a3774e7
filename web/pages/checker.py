"""check.html. It is the same for every campaign, so it needs no link."""

from fastapi import APIRouter, Response

from letopis.replay.front.pages import checker

# Its scripts are its own text. The sandbox keeps them from the drafts that the site's pages store.
POLICY = (
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'; "
    "sandbox allow-scripts allow-popups allow-popups-to-escape-sandbox"
)

site = APIRouter()


@site.get("/check.html")
async def check() -> Response:
    return Response(checker(), media_type="text/html", headers={"Content-Security-Policy": POLICY})
