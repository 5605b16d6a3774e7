"""What becomes of an action. No event holds its number, which would hint at its author's secret ones."""

from ...core.events import CountryEvent, Section
from ...core.models import Model
from ...core.quantities import Exact
from ...core.text import Message, Text

ASKED = Text("{country:whose your action}: “{action}”", "{country:whose ваше действие}: «{action}»")
ASKED_OPENLY = Text(
    "{country:whose your public action}: “{action}”", "{country:whose ваше открытое действие}: «{action}»"
)
ROLLED = Text(
    "The odds: {needs:plain} or more on a d{sides:plain}. The roll: {value:plain}, {result}.\n",
    "Шансы: нужно {needs:plain} или больше на d{sides:plain}. Выпало {value:plain} — {result}.\n",
)
SUCCESS, FAILURE = Text("a success", "успех"), Text("a failure", "неудача")
NOTHING_COMES = Text("nothing comes of it.", "ничего не вышло.")


class Throw(Model):
    sides: Exact
    needs: Exact
    value: Exact

    @property
    def succeeds(self) -> bool:
        return self.value >= self.needs


class ActionEvent(CountryEvent):
    since = 2

    action: str
    public: bool

    section = Section.VERDICTS

    def asked(self) -> Message:
        return (ASKED_OPENLY if self.public else ASKED)(country=self.country, action=self.action)


class ActionJudged(ActionEvent):
    """Its text is that of the outcome which holds. Nobody but the GM learns the other."""

    roll: Throw | None
    text: str | None

    says = Text("{asked}\n{roll}Verdict: {text}", "{asked}\n{roll}Вердикт: {text}")

    def sentence(self) -> Message:
        roll = ROLLED(**self.roll.__dict__, result=SUCCESS if self.roll.succeeds else FAILURE) if self.roll else ""
        return self.says(asked=self.asked(), roll=roll, text=self.text or NOTHING_COMES)


class ActionUnanswered(ActionEvent):
    says = Text(
        "{asked}\nIt went unanswered: the GM resolved the turn with no verdict on it.",
        "{asked}\nОно осталось без ответа: мастер посчитал ход, не вынеся вердикта.",
    )

    def sentence(self) -> Message:
        return self.says(asked=self.asked())


class VerdictCited(CountryEvent):
    """The next event is an effect of the last verdict on that country's action. It is for those who see both."""

    since = 2

    says = Text("The verdict takes effect.", "Вердикт исполняется.")
