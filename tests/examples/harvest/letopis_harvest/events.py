"""What can happen in Harvest. A fact that is half secret is two events."""

from letopis.domain.kit import CountryEvent, Section, State, Text

TOPIC_PREFIX = "harvest"


class FarmFounded(CountryEvent):
    says = Text("{country:name} has one field.", "{country:name}: одно поле.")

    def apply(self, state: State) -> None:
        state.show(self.own(), {"fields": 1})


class BarnFilled(CountryEvent):
    grain: int

    says = Text("{country:name} starts with {grain} grain.", "{country:name}: зерна на старте — {grain}.")

    def apply(self, state: State) -> None:
        state.show(self.own(), {"grain": self.grain})


class FieldsCleared(CountryEvent):
    fields: int

    section = Section.NEWS
    says = Text("{country:name} clears new fields: {fields}.", "{country:name}: новых полей — {fields}.")

    def apply(self, state: State) -> None:
        state.add(self.own("fields"), self.fields)


class Entry(CountryEvent):
    grain: int

    section = Section.ACCOUNTS

    def apply(self, state: State) -> None:
        state.add(self.own("grain"), self.grain)


class ClearingPaid(Entry):
    says = Text("{country:name} pays for clearing: {grain:+}.", "{country:name}, расчистка: {grain:+}.")


class CropReaped(Entry):
    fields: int

    says = Text("{country:name} reaps {fields} fields: {grain:+}.", "{country:name}, урожай ({fields}): {grain:+}.")


class BarnRobbed(Entry):
    says = Text("{country:name} is robbed: {grain:+}.", "{country:name}, амбар ограблен: {grain:+}.")


class LootTaken(Entry):
    target: str

    says = Text("{country:name} robs {target:name}: {grain:+}.", "{country:name}, набег ({target:name}): {grain:+}.")
