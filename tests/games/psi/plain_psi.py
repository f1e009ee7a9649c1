"""Psi written as plainly as possible, to hold the engine against. It shares no code with it.

The whole game is one generator, which yields a player and their legal lines and is sent a line.
"""

from collections import Counter
from itertools import combinations, count
from math import inf

from tests.games.psi.plain_map import START, Beast, PlainMap, Tile, Voice, name, touching

CARRY = ("teleport", "push", "pull")
SINGLY = (*CARRY, "swap", "summon")


class Over(Exception):
    pass


class PlainPsi(PlainMap):
    def __init__(self, rules, territories, cards):
        super().__init__(rules, territories, cards)
        self.seats = range(rules["players"])
        self.spawned, self.killed, self.streak = Counter(), Counter(), Counter()
        self.out, self.fired, self.queue = set(), set(), []
        self.winners, self.turn, self.round = None, 0, 1
        self._game = self._rounds()
        self.player, self.lines = next(self._game)

    def legal(self):
        return sorted(self.lines)

    def play(self, line):
        try:
            self.player, self.lines = self._game.send(line)
        except Over:
            self.lines = ()

    def _rounds(self):
        for self.round in count(1):
            for self.turn in self.seats:  # noqa: B020
                if self.turn not in self.out:
                    yield from self._turn()
            heads = [len(self.army(seat)) for seat in self.seats]
            if self.round >= (self.rules["round_limit"] or inf) and heads.count(max(heads)) == 1:
                self.end(heads.index(max(heads)))

    def _turn(self):
        holds = any(beast.at == START for beast in self.army(self.turn))
        self.streak[self.turn] = self.streak[self.turn] + 1 if holds else 0
        self.look_for_a_winner()
        for things in (self.beasts, self.tiles.values()):
            for thing in sorted(things, key=lambda thing: thing.at):
                if thing.owner == self.turn:
                    self.set_off(thing, "turn")
        yield from self._conclude()
        for stage in (self._build, self._act):
            if self.turn not in self.out:
                yield from stage()
                yield from self._conclude()
        for beast in self.beasts:
            beast.wait -= beast.owner == self.turn and beast.wait and not beast.newly_waiting
            beast.newly_waiting = False

    def _conclude(self):
        while self.queue:
            self.queue.sort(key=lambda each: (each[0].owner - self.turn) % len(self.seats))
            voice, may, steps = self.queue.pop(0)
            yield from self._steps(steps, voice, may)
        self.fired = set()
        self.look_for_a_winner()
        if all(self.spawned[seat] >= self.rules["spawns_to_win"] for seat in self.seats):
            self.out |= {seat for seat in self.seats if not self.army(seat)}
            if len(self.out) >= len(self.seats) - 1:
                self.end(*(seat for seat in self.seats if seat not in self.out))

    def look_for_a_winner(self):
        feat, number = self.rules["win"] or ("tiles", inf)
        tiles = Counter(tile.owner for tile in self.tiles.values())
        scores = {"tiles": tiles, "kills": self.killed, "start": self.streak}[feat]
        for seat in (*self.seats[self.turn :], *self.seats[: self.turn]):
            if seat not in self.out and scores[seat] >= number:
                self.end(seat)

    def end(self, *winners):
        self.winners = winners
        raise Over

    def army(self, seat):
        return [beast for beast in self.beasts if beast.owner == seat]

    def cost(self, card):
        return self.cards[card].traits.get("cost", self.rules["spawn_cost"])

    def stock(self, tile):
        natives = [key for key, kind in self.cards.items() if kind.home == tile.id]
        return [key for key in natives if self.cards_left[key] and self.cost(key) <= tile.coins]

    def _build(self):
        mine = [tile for tile in self.tiles.values() if tile.owner == self.turn]
        shore = {cell for at in (START, *(t.at for t in mine)) for cell in touching(at)}
        lines = {"pass"}
        for cell in shore.difference(self.squares()):
            lines |= {f"place {name(cell)} {key}" for key, left in self.tiles_left.items() if left}
        for tile in mine:
            if tile.coins < self.rules["max_coins"]:
                lines.add(f"coin {name(tile.at)}")
            for card in () if self.beast_at(tile.at) else self.stock(tile):
                lines.add(f"spawn {name(tile.at)}" + f" {card}" * (not self.rules["blind_draw"]))
        verb, *words = (yield self.turn, lines).split()
        cell = tuple(map(int, words[0].split(","))) if words else None
        if verb == "place":
            self.tiles[cell] = Tile(words[1], self.turn, cell)
            self.tiles_left[words[1]] -= 1
        elif verb == "coin":
            self.tiles[cell].coins += 1
        elif verb == "spawn":
            self.tiles[cell].coins -= self.cost(words[1])
            self.spawned[self.turn] += 1
            self.set_off(beast := self.stand(words[1], self.turn, cell), "spawned")
            self.put(beast, cell)

    def _act(self):
        ready = sorted((b for b in self.army(self.turn) if not b.wait), key=lambda b: b.at)
        moves = {f"move {name(b.at)} {name(to)}": (b, to) for b in ready for to in self.moves(b)}
        uses = {}
        for beast in ready:
            for number, (group, condition, steps) in enumerate(self.cards[beast.id].abilities, 1):
                band = [each for each in ready if each.id == beast.id] if group else [beast]
                for line, use in self.openings(band, group, condition, steps[0]):
                    uses[line, number] = (*use, steps)
        repeats = Counter(line for line, _ in uses)
        uses = {line + f" ({n})" * (repeats[line] > 1): use for (line, n), use in uses.items()}
        line = yield self.turn, {"pass", *moves, *uses}
        if line in moves:
            self.put(*moves[line])
        elif line in uses:
            voice, pick, steps = uses[line]
            yield from self._step(steps[0], voice, pick)
            yield from self._steps(steps[1:], voice)

    def openings(self, band, group, condition, do):
        voices = [Voice(beast, self.turn, [beast]) for beast in band]
        if condition:
            voices = [v for v in voices if len(self.find(condition[0], v)) >= condition[1]]
        if not group:
            return [(line, (v, pick)) for v in voices for line, pick in self.picks(do, v).items()]
        reached = [(voice.source, self.targets(do, voice)) for voice in voices]
        found = [b for b in self.beasts if sum(b in each for _, each in reached) >= group]
        lines = []
        for chosen in self.selections(do, sorted(found, key=lambda beast: beast.at)):
            users = [user for user, each in reached if {*each} & {*chosen}]
            voice = Voice(users[0], self.turn, users)
            picks = self.written(do, voice, chosen, band[0].id)
            lines += [(line, (voice, pick)) for line, pick in picks.items()]
        return lines

    def selections(self, do, found):
        if do.verb in SINGLY:
            return [(each,) for each in found]
        if do.who.count == inf or do.who.side in ("it", "this"):
            return [tuple(found)] * bool(found)
        most = min(do.who.count, len(found))
        sizes = range(1, most + 1) if do.who.up_to else [most] * bool(most)
        return [chosen for size in sizes for chosen in combinations(found, size)]

    def written(self, do, voice, chosen, user):
        named = " ".join(name(each.at) for each in chosen)
        if do.verb in CARRY:
            landings = self.landings(do, chosen[0], voice)
            return {f"{do.verb} {user} {named} {name(to)}": (chosen, to) for to in landings}
        every = do.who.count == inf and do.verb not in SINGLY
        return {f"{do.verb} {user} {'all' if every else named}": (chosen, None)}

    def picks(self, do, voice, done=()):
        user = voice.source.id if do.verb == "convert" else name(voice.source.at)
        if do.verb == "summon":
            return {f"summon {user} {name(s)}": ((), s) for s in self.summoning_places(do, voice)}
        found = [each for each in self.targets(do, voice) if each not in done]
        lines = (self.written(do, voice, chosen, user) for chosen in self.selections(do, found))
        return {line: pick for each in lines for line, pick in each.items()}

    def _choose(self, do, voice, may, done=()):
        if voice.owner in self.out or not (picks := self.picks(do, voice, done)):
            return None
        return picks.get((yield voice.owner, {*picks, *["pass"] * may}))

    def _steps(self, steps, voice, may=False):
        if may:
            if pick := (yield from self._choose(steps[0], voice, True)):
                yield from self._step(steps[0], voice, pick)
                yield from self._steps(steps[1:], voice)
            return
        for do in steps:
            yield from self._step(do, voice)

    def _step(self, do, voice, pick=None):
        done, who = [], do.who
        if do.verb in SINGLY:
            taken = 0
            while taken < who.count:
                if not (pick := pick or (yield from self._choose(do, voice, who.up_to, done))):
                    break
                done += self.do(do, voice, *pick)
                pick, taken = None, taken + 1
        elif pick or who.count == inf or who.side in ("it", "this"):
            done = self.do(do, voice, *(pick or (self.targets(do, voice), None)))
        elif pick := (yield from self._choose(do, voice, who.up_to)):
            done = self.do(do, voice, *pick)
        if not who.tiles and who.side not in ("it", "this"):
            voice.it = done

    def do(self, do, voice, things, square):
        number = self.number(do, voice)
        if do.verb == "summon":
            beast = self.stand(do.name, voice.owner, square)
            if voice.triggered:
                self.fired |= {(beast, n) for n in range(len(self.cards[beast.id].triggers))}
            self.put(beast, square)
            return [beast]
        if do.verb == "kill":
            self.kill(things, voice)
        elif do.verb == "damage" and number:
            for beast in things:
                beast.damage += number
            dying = [beast for beast in things if self.is_dying(beast)]
            for beast in things:
                if beast not in dying:
                    self.set_off(beast, "damaged")
            self.kill(dying, voice)
        else:
            for thing in things:
                self.do_to(thing, do, voice, number, square)
        return list(things)

    def do_to(self, thing, do, voice, number, square):
        match do.verb:
            case "stun" | "rest" if number and number >= thing.wait:
                thing.wait = number
                thing.newly_waiting |= thing.owner == self.turn
            case "wake":
                thing.wait, thing.newly_waiting = 0, False
            case "heal":
                thing.damage = max(0, thing.damage - number)
            case "convert" | "claim":
                thing.owner = voice.owner
            case "teleport" | "push" | "pull":
                self.put(thing, square)
            case "swap":
                voice.source.at, thing.at = thing.at, voice.source.at
                self.put(voice.source, voice.source.at)
                self.put(thing, thing.at)
            case "steal":
                taken = min(number, thing.coins)
                thing.coins -= taken
                if (purse := self.tiles.get(voice.source.at)) and purse.owner == voice.owner:
                    purse.coins = min(purse.coins + taken, self.rules["max_coins"])
            case "destroy":
                self.tiles_left[self.tiles.pop(thing.at).id] += 1
            case "change" if self.tiles_left[do.name]:
                self.tiles_left[thing.id] += 1
                self.tiles_left[do.name] -= 1
                self.tiles[thing.at] = Tile(do.name, thing.owner, thing.at, thing.coins)

    def is_dying(self, beast):
        traits = self.traits(beast)
        health = traits.get("health", 1) + traits.get("+health", 0)
        return beast.damage >= health and "killed" not in traits

    def kill(self, victims, voice):
        for beast in victims:
            self.set_off(beast, "killed")
        for user in sorted(voice.users, key=lambda user: user.at):
            if victims and user in self.beasts:
                self.set_off(user, "kills")
        for beast in victims:
            self.killed[voice.owner] += beast.owner != voice.owner
            self.cards_left[beast.id] += self.rules["dead_return"]
            self.beasts.remove(beast)

    def stand(self, card, owner, square):
        self.cards_left[card] -= 1
        self.beasts.append(Beast(card, owner, square))
        return self.beasts[-1]

    def put(self, beast, square):
        beast.at = square
        if square != START:
            self.set_off(self.tiles[square], "enters")

    def set_off(self, thing, occasion):
        is_beast = isinstance(thing, Beast)
        kind = (self.cards if is_beast else self.territories)[thing.id]
        for number, (when, who, may, steps) in enumerate(kind.triggers):
            there = thing if is_beast else self.beast_at(thing.at)
            voice = Voice(thing, thing.owner, [thing] * is_beast, [there], triggered=True)
            key = (thing, number) if is_beast else (thing.at, thing.id, number)
            if when == occasion and key not in self.fired:  # noqa: SIM102
                if who is None or self.fits(who, there, voice):
                    self.fired.add(key)
                    self.queue.append((voice, may, steps))
