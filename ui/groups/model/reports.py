"""What the player is told about results that come in."""

from typing import Any, NamedTuple

from engine.result_links import Link
from engine.streaks import ONE_DAY
from ui.app import App
from ui.daily.model.daily import Daily
from ui.groups.model.friends import read_friend
from ui.groups.model.groups import MAX_MEMBERS, find_group
from ui.groups.model.importing import MAX_FRIENDS, Imported
from ui.groups.model.leaderboard import YOU, Leaderboard
from ui.groups.model.names import Names, group_name
from ui.groups.model.news import standing
from ui.groups.model.sharing import Puzzles
from ui.language import long_date, short_date, tr, tr_plural, translatable

NAMES_LISTED = 4
_YOUR_RESULT = (
    translatable("You scored {points}, and are {place} of {players}."),
    translatable("You scored {points}, and are joint {place} of {players}."),
)


class Welcome(NamedTuple):
    """What the page of an opened link says. `points`, if there are any, follow `headline`."""

    headline: str
    points: int | None
    pitch: str


def import_report(app: App, puzzles: Puzzles, imported: Imported) -> str:
    if not imported.newest:
        return tr("Nothing was added.") if imported.questions else ""
    store, today = app.store, app.clock.today()
    removed = {p for _, _, p in imported.added if read_friend(store, p).is_removed}
    shown = [(day, player) for _, day, player in imported.added if player not in removed]
    added, ahead = [p for day, p in shown if day <= today], [d for d, _ in shown if d > today]
    names = Names.on_screen(store, {player for _, _, player in imported.added})
    groups = filter(None, (find_group(store, each) for each in imported.joined))
    sentences = [tr("You joined {group}.", group=group_name(store, group)) for group in groups]
    if added:
        who = names.listed(sorted(set(added), key=names.label), NAMES_LISTED)
        sentences.append(
            tr_plural(
                "Added {count} result from {names}.",
                "Added {count} results from {names}.",
                len(added),
                names=who,
            )
        )
    if ahead:
        sentences.append(
            tr_plural(
                "Kept until {date} comes: {count} result.",
                "Kept until {date} comes: {count} results.",
                len(ahead),
                date=short_date(min(ahead)),
            )
        )
    if removed:
        sentences.append(
            tr(
                "Kept out of sight, as you removed them: {names}.",
                names=names.listed(sorted(removed)),
            )
        )
    if len(imported.adopted) == 1:
        ((puzzle, day, _),) = imported.adopted
        noun = tr(puzzles[puzzle].contest.daily.noun)
        sentences.append(
            tr(
                "Your own game of {date} ({puzzle}) is now on this device.",
                date=short_date(day),
                puzzle=noun,
            )
        )
    elif imported.adopted:
        sentences.append(
            tr("{games} of your own games are now on this device.", games=len(imported.adopted))
        )
    if imported.turned_away:
        sentences.append(
            tr_plural(
                "There was no room for {count} new friend: a group holds {members} people, "
                "and a device {friends}. Remove someone to make room.",
                "There was no room for {count} new friends: a group holds {members} people, "
                "and a device {friends}. Remove someone to make room.",
                len(imported.turned_away),
                members=MAX_MEMBERS,
                friends=MAX_FRIENDS,
            )
        )
    if imported.cut_at:
        sentences.append(
            tr(
                "There was no room for all of it. The newest results were kept, "
                "and links from {date} and earlier were left out.",
                date=long_date(imported.cut_at),
            )
        )
    return " ".join(sentences) or tr("Everything in that is already here.")


def welcome(board: Leaderboard, link: Link) -> Welcome:
    """For one link, in the puzzle and the group of that leaderboard."""
    day, sender = link.day, board.person(link.people[0].id)
    names = Names.on_screen(board.store, [*board.members, sender])
    scores = {person: held.score for person, held in board.held(day).items()} | board.table(day)
    if not board.is_shown(sender):
        return Welcome(tr("A link from someone you removed"), None, "")
    who = names.of(sender)
    if sender in scores:
        # Translators: The score follows, in large tiles.
        headline = tr("You scored") if sender == YOU else tr("{name} scored", name=who)
        return Welcome(headline, scores[sender].points, _pitch(board, link))
    name = group_name(board.store, board.group)
    if sender == YOU:
        return Welcome(tr("Your link to {group}", group=name), None, "")
    if link.results:
        return Welcome(tr("{name} sent the table", name=who), None, _pitch(board, link))
    return Welcome(
        tr("Welcome to {group}", group=name), None, tr("{name} invited you to play.", name=who)
    )


def daily_to_offer(sent: Daily[Any, Any, Any]) -> Daily[Any, Any, Any]:
    """A newcomer is offered the link's word language, and anyone else their own."""
    dailies = sent, *sent.other_languages()
    has_played = any(sent.app.store.has_any(each.records.name) for each in dailies)
    return next(each for each in dailies if each.is_own or not has_played)


def _pitch(board: Leaderboard, link: Link) -> str:
    day, table = link.day, board.table(link.day)
    if day == board.today + ONE_DAY:
        return tr("That is tomorrow’s puzzle, which has not reached you yet.")
    if day > board.today:
        return tr("That is a later puzzle, which has not reached you yet.")
    if board.person(link.people[0].id) == YOU:
        return tr("This is your own link.")
    if YOU in table:
        return standing(table[YOU], table, _YOUR_RESULT, points=table[YOU].points)
    if daily_to_offer(board.daily) is not board.daily:
        return tr("That was another language’s Duel. Ranks show how you compare.")
    if day == board.today:
        return tr("You get the same start. Can you beat it?")
    if board.daily.is_over(board.today):
        return tr("That puzzle has closed, and you have played today’s.")
    return tr("That puzzle has closed, and today’s is waiting.")
