"""An order that ends in the author's own words, where what comes before them fits no form exactly."""

from ...core.text import Text, excerpt
from ..drafts import Draft
from ..layout import BLANK, untouched
from ..tokens import DASH, QUOTED
from . import wording as w
from .context import Context
from .filling import Filling
from .frames import Frames, Lead
from .moods import Mood, stretches
from .sentence import LooseReader, Sentence

LONGEST_LEAD_IN = 14
SECRET = w.words("тайн*|лично*|личк*|приват*|секрет*|secret*|private*")
TO_THE_GM = w.words("мастер*|гм|gm|приказ*|orders|войн*|war")
TO_WHOM = Text(
    "it is not clear whom “{typed}” is for, or where its text begins",
    "непонятно, кому адресовано «{typed}» и где начинается текст",
)


def letter(reader: LooseReader, raw: str, clean: str, first_end: int, context: Context) -> tuple[Draft, int] | None:
    """Its draft, and where it ends: with the line after a colon, and else with the first sentence, at `first_end`."""
    rules = [rule for rule in reader.grammar.rules if rule.is_for(reader.author) and rule.form.tail == "text"]
    rules = [rule for rule in rules if rule.form.kind != "action"]
    whole = Sentence(reader, raw[:first_end], clean[:first_end], rules)
    cue = min((*whole.cues, *whole.hints), default=whole.size)
    marks = range(cue + 1, min(whole.size, LONGEST_LEAD_IN))
    cut = next((at for at in marks if whole.word(at) == ":"), None)
    marks = marks if whole.cues else range(0)
    cut = cut or next((at for at in marks if whole.word(at) in (DASH, "что", "that") or whole.kind(at) == QUOTED), None)
    if cut is None or whole.find(w.COURTESY, 0, cut):
        return None
    token, has_colon = whole.tokens[cut], whole.word(cut) == ":"
    lead_in = Sentence(reader, raw[: token.start], clean[: token.start], rules)
    end = len(raw) if has_colon else first_end
    text = token.text if token.kind == QUOTED else untouched(raw[token.end : end]).replace(BLANK, "")
    parts, plain = stretches(lead_in), Sentence(reader, lead_in.raw, lead_in.clean)
    if not has_colon and any(plain.is_verb(at) and at not in lead_in.cues for at in plain.cues):
        return None
    if (
        not text
        or text[0].isdigit()
        or lead_in.numbers
        or lead_in.find(TO_THE_GM)
        or any(s.mood is Mood.TALK for s in parts)
    ):
        return None
    frames = Frames(lead_in, parts, (), (), corrects=False).within(0, lead_in.size, guessing=False)
    frames = [frame for frame in frames if frame.lead in (Lead.OWN, Lead.HINTED)][:4]
    found = [
        (frame, option) for frame in frames for option in Filling(lead_in, frame.with_text(text), context).options()
    ]
    options = {repr(option.orders): option for _, option in reversed(found) if not option.is_faulty}
    if not options:
        return None
    ranked, frame = sorted(options.values(), key=lambda option: option.cost), frames[0]
    is_plain = all(stretch.mood is Mood.PLAIN for stretch in parts) and not lead_in.find(w.CONDITION)
    is_addressed = "to" in ranked[0].orders[0]
    is_clear = all(not piece.cost for piece in frame.pieces) and all(
        each.start in frame.places for each in lead_in.things
    )
    is_sure = (
        (has_colon or token.kind == QUOTED) and is_plain and is_clear and frame.lead is Lead.OWN and not lead_in.slips
    )
    is_sure = (
        is_sure
        and not ranked[0].doubt
        and (is_addressed or not lead_in.find(SECRET))
        and not (is_addressed and ranked[0].is_filled_in)
    )
    typed = excerpt(raw[:end].strip())
    return Draft(0, typed, ranked[:3], None if is_sure else TO_WHOM(typed=typed), said=(), ends_in_text=has_colon), end
