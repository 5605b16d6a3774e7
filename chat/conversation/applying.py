"""Signing up by a home's invitation: a name, the game's own questions, and then the wait for a seat."""

from letopis.replay import Refused
from letopis.replay.front import Text
from letopis.replay.front.chat import Input
from letopis.replay.front.home import signup

from ..games import Site
from ..messenger import Button, Incoming
from ..notes import Applying
from . import asking, joining, sheets
from .exchange import Exchange, Voice, digest

TAG = "apply"
MOST_VACANT = 20

NAME_IT = Text(
    "Signing up for “{title}”. What is your country called?", "Запись в игру «{title}». Как называется ваша страна?"
)
OR_VACANT = Text("Write a name, or take one of these.", "Напишите название или выберите одну из этих.")
YES, NO = Text("Yes", "Да"), Text("No", "Нет")
SENT = Text(
    "Your application is with the GM. I will write when you have a seat in the game.",
    "Заявка у мастера. Я напишу, когда у вас появится место в игре.",
)
DECLINED = Text("The GM has turned down your application for {name}.", "Мастер отклонил вашу заявку: {name}.")


def of(site: Site, chat: str) -> list[Applying]:
    return [one for one in list(site.applying.values()) if one.chat == chat]


def unfinished(exchange: Exchange) -> Applying | None:
    return next((one.model_copy(deep=True) for one in of(exchange.site, exchange.chat) if not one.token), None)


def begin(exchange: Exchange, token: str) -> bool:
    """By an invitation, or by the private link of someone who signed up on the site."""
    home = exchange.site.home
    if home and (earlier := signup.application(home, token)):
        language = signup.offer(earlier.entry).language
        waiting = Applying(
            chat=exchange.chat, invitation=token, language=language, name=earlier.applicant.name, token=token
        )
        exchange.applying[waiting.key] = waiting
        Voice(exchange, language).tell(SENT)
        return True
    if not (home and (entry := signup.invited_to(home, token))):
        return False
    offer, invitation = signup.offer(entry), entry.papers().invitation
    voice, form = (
        Voice(exchange, offer.language),
        Applying(chat=exchange.chat, invitation=token, language=offer.language),
    )
    if (kept := exchange.site.applying.get(form.key)) and kept.token:
        voice.tell(SENT)
    elif refusal := invitation and offer.refusal(invitation):
        voice.tell(refusal)
    else:
        abandon(exchange)
        exchange.applying[form.key] = form
        _ask_name(voice, offer)
    return True


def abandon(exchange: Exchange) -> None:
    if form := unfinished(exchange):
        exchange.applying[form.key] = None


def go_on(exchange: Exchange, heard: Incoming) -> None:
    home, form = exchange.site.home, unfinished(exchange)
    if not (home and form and (entry := signup.invited_to(home, form.invitation))):
        abandon(exchange)
        return Voice(exchange, heard.language).tell(sheets.OLD_BUTTON)
    exchange.applying[form.key] = form
    voice, offer = Voice(exchange, form.language), signup.offer(entry, form.language)
    _take_answer(form, offer, heard)
    if not form.name:
        return _ask_name(voice, offer)
    for one in offer.choices.inputs({}):
        if one.name not in form.values:
            options = _options(voice, one)
            keys = [Button(label, f"{TAG} {digest(one.name + value)}") for value, label in options.items()]
            return voice.tell(one.label, *(options.values() if one.options else ()), buttons=keys)
    try:
        ticket = f"{exchange.site.messenger.name}/{form.key}"
        form.token = signup.sign_up(
            entry, form.name, form.values, player=heard.name, ticket=ticket, language=form.language
        )
    except Refused as refusal:
        form.name = ""
        return voice.tell(refusal.message)
    return voice.tell(SENT)


def _ask_name(voice: Voice, offer: signup.Offer) -> None:
    keys = [Button(name, f"{TAG} {digest(name)}") for name in offer.vacant.values()][:MOST_VACANT]
    voice.tell(NAME_IT(title=offer.title), *([OR_VACANT] if keys else []), buttons=keys)


def _options(voice: Voice, question: Input) -> dict[str, str]:
    return {one.value: one.label for one in question.options} or {"yes": voice.say(YES), "": voice.say(NO)}


def _take_answer(form: Applying, offer: signup.Offer, heard: Incoming) -> None:
    if heard.kind != "press":
        form.name = form.name or heard.text
        return
    pressed = heard.text.removeprefix(f"{TAG} ")
    form.name = next((name for name in offer.vacant.values() if digest(name) == pressed), form.name)
    for one in offer.choices.inputs({}):
        for value in [option.value for option in one.options] or ["yes", ""]:
            if digest(one.name + value) == pressed:
                form.values[one.name] = value


def is_answered(site: Site, form: Applying) -> bool:
    return bool(form.token) and (form.token in site.declined or _has_seat(site, form))


def _has_seat(site: Site, form: Applying) -> bool:
    return any(game.opens(form.token or "") for game in list(site.games.values()))


def tell_answer(exchange: Exchange, form: Applying) -> None:
    exchange.applying[form.key] = None
    if seat := joining.join(exchange, form.token or "", form.language):
        asking.send_report(seat, None)
    else:
        Voice(exchange, form.language).tell(DECLINED(name=form.name))
