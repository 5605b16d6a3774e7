"""A reader and forger of logs, written from docs/log-format.md alone. It imports nothing of Letopis."""

import json
from hashlib import sha256
from pathlib import Path

ZERO = "0" * 64
SEALS = ("chronicle.SaltDealt.v1", "chronicle.FingerprintPosted.v1")
# What the test in hand has written. conftest.py shows each to check.html, and to `verify`.
WRITTEN = []


def h(*parts):
    return sha256("\n".join(map(str, parts)).encode()).hexdigest()


def compact(value, **options):
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), **options)


def read(path):
    """The header, and the events."""
    header, *events, _ = (json.loads(line) for line in Path(path).read_bytes().splitlines())
    return header, events


def write(path, header, events):
    text = "".join(compact(line) + "\n" for line in (header, *events))
    return put(path, (text + compact({"lines": len(events) + 1, "hash": h(text)}) + "\n").encode())


def put(path, content):
    WRITTEN.append(content)
    Path(path).write_bytes(content)
    return path


def find(events, name, **fields):
    named = (event for event in events if event["body"]["topic"].split(".")[1] == name)
    return next(event for event in named if fields.items() <= (event["body"] | event["body"]["fields"]).items())


def receipt_code(campaign, body):
    sheet = [body["fields"][key] for key in ("country", "entered_by", "nonce", "text", "orders")]
    return h(compact([campaign, body["turn"], *sheet], sort_keys=True))


def relinked(header, events):
    """An extract's running hashes, made anew."""
    link = h(compact(header))
    for event in events:
        event["hash"] = link = h(link, event["audience"][0], compact(event["body"]))
    return events


def rehashed(events, shown=lambda country, body: body):
    """A whole log's every hash, made anew. `shown` gives the body that a country's chain takes in."""
    campaign = events[0]["body"]["fields"]["id"]
    whole, public, count, previous, countries, salts, versions = ZERO, ZERO, 0, ZERO, {}, {}, {}
    for number, event in enumerate(events, 1):
        body, audience = event["body"], ",".join(event["audience"])
        fields = body["fields"]
        if body["topic"] == SEALS[0]:
            salts[audience] = h(fields["salt"], countries[audience] if audience else whole)
        elif body["topic"] == SEALS[1]:
            fields |= {"previous": previous, "log": salts.pop(""), "public": h(fields["public_salt"], public)}
            fields["countries"], salts = salts, {}
            parts = [previous, fields["step"], body["turn"], body["attempt"], fields["log"], fields["public"]]
            sealed = [f"{id} {commitment}" for id, commitment in sorted(fields["countries"].items())]
            fields["fingerprint"] = previous = h(campaign, *parts, *sealed)
        elif audience == "public":
            public, count = h(public, compact(body)), count + 1
            if body["topic"] == "common.CountryEntered.v1":
                countries.setdefault(fields["country"], ZERO)
        else:
            countries |= {id: h(countries[id], count, compact(shown(id, body))) for id in event["audience"]}
        versions[event["aggregate"]] = version = versions.get(event["aggregate"], 0) + 1
        whole = h(whole, number, event["aggregate"], version, event["time"], audience, compact(body))
        event |= {"number": number, "version": version, "hash": whole}
    return events
