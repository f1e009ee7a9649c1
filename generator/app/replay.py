"""Checks game records against the rules, and sets them beside bots' games."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import NamedTuple

from generator.app.opening import settings_of
from generator.app.options import BotsRequest
from generator.app.playing import Opened, faults_in, open_version, runner, series_settings
from generator.app.provenance import provenance
from generator.app.requests import ReplayRequest
from generator.app.results import indented, json_document
from generator.core.findings import ContentError, Finding, Findings, Place, gathering
from generator.core.progress import Meter, unmetered
from generator.core.words import counted
from generator.export.single import write_file
from generator.load.records import GameRecord, RecordedVersion, read_record
from generator.simulate.replay import Replayed, follow_record
from generator.simulate.report.examples import ExampleGame
from generator.simulate.report.playtests import Playtest, RecordedGame, playtest_report
from generator.simulate.rules import matchups_of
from generator.simulate.transcript import Transcript


class FollowedRecord(NamedTuple):
    record: GameRecord
    replayed: Replayed
    opened: Opened

    @property
    def summary(self) -> str:
        position, steps = self.replayed.position, self.replayed.steps
        extent = f"{counted(len(steps), 'legal decision')}, to round {position.round}."
        notes = (f"Note on line {place.line}: {text}" for text, place in self.record.notes)
        ending = indented(self.replayed.result, position.picture().captions)
        return "\n".join((extent, ending, *notes))

    def as_json(self) -> dict[str, object]:
        return {
            **self.replayed.as_json(),
            "record": self.record.name,
            "version": str(self.opened.version),
            "notes": [{"line": place.line, "text": text} for text, place in self.record.notes],
        }


@dataclass(frozen=True)
class Followed:
    records: Sequence[FollowedRecord]
    findings: tuple[Finding, ...]
    """The errors are each record's first illegal line."""

    @property
    def summary(self) -> str:
        if len(self.records) == 1:
            return self.records[0].summary
        return "\n\n".join(f"{each.record.name}: {each.summary}" for each in self.records)

    def as_json(self) -> dict[str, object]:
        if len(self.records) == 1:
            return json_document(self.records[0].as_json())
        faults = [each.as_json() for each in self.findings if each.severity == "error"]
        return json_document({"records": [e.as_json() for e in self.records], "findings": faults})


def replay(
    request: ReplayRequest, paths: Sequence[Path], list_legal: bool, meter: Meter = unmetered
) -> Followed:
    """Writes the report, if one is asked for."""
    bots = BotsRequest(**{each.name: getattr(request, each.name) for each in fields(request)})
    versions: dict[RecordedVersion, Opened] = {}
    followed = []
    with gathering() as findings:
        for record in map(read_record, dict.fromkeys(paths)):
            version = _version_of(record, bots)
            if version not in versions:
                versions[version] = _open(bots, version, record, findings)
            opened = versions[version]
            if record.content not in ("", opened.version.content):
                message = f"this record was played under other data than {opened.version} has now"
                hint = "The game has been edited since, or these are not the record's own options."
                findings.warning("other-version", message, hint, Place(record.name))
            pictures = request.report is not None
            replayed = follow_record(opened.rules, record, list_legal, pictures, record.players)
            followed.append(FollowedRecord(record, replayed, opened))
        if request.report:
            write_file(Path(request.report), _page(request, bots, followed, findings, meter))
    return Followed(followed, (*findings, *filter(None, (e.replayed.fault for e in followed))))


def _version_of(record: GameRecord, request: BotsRequest) -> RecordedVersion:
    """The one that the user names, or else the record's own."""
    asked = RecordedVersion(request.variant, settings_of(request))
    return asked if asked.options or record.version is None else record.version


def _open(
    request: BotsRequest, version: RecordedVersion, record: GameRecord, findings: Findings
) -> Opened:
    changed = replace(request, variant=version.variant, set=version.settings, players=None)
    try:
        return open_version(changed, findings)
    except ContentError as failure:
        if version is not record.version or not version.options:
            raise
        message = f"this record asks for the version {version}"
        note = Finding("note", "other-version", message, "", Place(record.name))
        raise ContentError(*failure.findings, note) from None


def _page(
    request: ReplayRequest,
    bots: BotsRequest,
    followed: Sequence[FollowedRecord],
    findings: Findings,
    meter: Meter,
) -> str:
    from generator.simulate.report.page import render_page

    versions = {each.opened.version: each.opened for each in followed}
    playtests = []
    with runner(bots, meter, findings) as run:
        for version, (game, rules, _) in versions.items():
            settings = series_settings(bots, alternate_seats=True)
            settings = replace(settings, bots=settings.bots or matchups_of(rules)[0].bots)
            (played,) = run([rules], settings)
            if played.interrupted:
                raise KeyboardInterrupt
            own = [RecordedGame(*each[:2]) for each in followed if each.opened.version == version]
            playtests.append(Playtest(str(version), own, replace(played, faults=faults_in(game))))
    command = ["replay", *(each.record.name for each in followed)]
    origin = provenance(command, request, "; ".join(map(str, versions)), played, findings)
    report = playtest_report(playtests, [f for f in findings if f.code == "other-version"])
    return render_page(followed[0].opened.game.name, report, origin, list(map(_example, followed)))


def _example(followed: FollowedRecord) -> ExampleGame:
    record, replayed, opened = followed
    seats = range(opened.rules.players)
    names = (*record.players, *(f"Player {seat + 1}" for seat in seats[len(record.players) :]))
    transcript = Transcript(names[: len(seats)], [], replayed.moments, replayed.result)
    return ExampleGame(opened.version, record.name, transcript, Path(record.name))
