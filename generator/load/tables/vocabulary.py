"""What designers call their columns, in the world's main languages. Best names first."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from generator.core.patterns import deferred
from generator.core.words import slug


@lru_cache(maxsize=4096)
def header_key(header: str) -> str:
    """A header without its case, accents, spaces or punctuation."""
    return slug(header, "") or header.strip()


def _names(names: str) -> tuple[str, ...]:
    return tuple(map(header_key, names.split(",")))


ID = _names("id")
TITLE = _names(
    "name, title, card name, card title, titre, nom, nombre, título, titel, kartenname, nome,"
    "titolo, naam, nazwa, název, namn, navn, nimi, название, имя, 名称, 名稱, 名前, 이름, card,"
    "牌名, 卡名, 名字, 标题, 標題, カード名, タイトル, 카드명, 제목, tytuł, jméno, назва, név,"
    "nume, isim, başlık, όνομα, τίτλος, nama, judul, tên, ชื่อ, नाम, নাম, اسم, الاسم, نام, שם"
)
SERIAL = _names("lp, nr, card no, card number, card id, index, serial, 编号, 番号")
SURELY_COPIES = _names(
    "copies, copias, copie, exemplaires, exemplare, ejemplares, exemplares, kopien, kopie,"
    "kopieën, копии, копий, экземпляров, 张数, 張數, 份数, 份數, 部数, 매수, 장수, نسخ, עותקים"
)
"""These count cards whatever else the header says, where `count` may be of coins or of players."""
COPIES = (
    _names(
        "copies, qty, quantity, card count, count, number of copies, no of copies, num copies,"
        "copy count, card qty, card quantity, number of cards, # of copies, # of cards,"
        "no of cards, copies in deck, qty in deck, quantity in deck, number in deck, deck count,"
        "how many, quantité, qté, exemplaires, anzahl,"
        "menge, cantidad, copias, quantità, quantidade, qtd, aantal, antal, ilość, počet,"
        "количество, 数量, 數量, 枚数, 수량, nombre de cartes, número de cartas, numero di carte,"
        "liczba kart, kartenanzahl, stückzahl, stück, qtde, qtà, кол-во, кількість, antall,"
        "määrä, darab, darabszám, cantitate, adet, ποσότητα, jumlah, số lượng, จำนวน, संख्या,"
        "मात्रा, পরিমাণ, عدد, العدد, الكمية, تعداد, כמות"
    )
    + SURELY_COPIES
)
PERHAPS_COPIES = _names("amount, number, num, n, no, #, nb, nombre, liczba, frequency")
"""As often a card's worth or its place in the set, so these are only suggested."""
TEXT = _names(
    "text, rules, rules text, main text, card text, effect, ability, description, body, texte,"
    "effet, texto, descripción, efecto, beschreibung, effekt, testo, descrizione, tekst,"
    "question, prompt, frage, pregunta, rule, effects, abilities, desc, effets, efeito, descrição,"
    "effetto, habilidad, efekt, opis, popis, текст, эффект, описание, 效果, 描述, 効果, 효과, 설명"
)
ANSWER = _names("answer, solution, réponse, antwort, respuesta, resposta, risposta, ответ, 答案")
KIND = _names(
    "type, card type, kind, category, class, suit, faction, template, subtype, catégorie, tipo,"
    "categoría, typ, kategorie, тип, 类型, 類型, 种类, 種類, 종류"
)
PILE = _names("worksheet, deck, mazo, pile, stapel")
"""Kinds too, but as likely to be the title above a table."""
FLAVOUR = _names("flavour, flavor, flavour text, flavor text, subtext, story, quote, lore")
COLOUR = _names("colour, color, card colour, card color, couleur, farbe, colore, cor, kleur")
IMAGE = _names(
    "image, art, artwork, picture, illustration, photo, img, image file, image link, image url,"
    "imagen, bild, immagine, imagem, obraz, изображение, картинка, 图片, 圖片, 画像, 이미지"
)
COST = _names(
    "cost, price, mana, coût, prix, coste, costo, kosten, preis, custo, koszt, цена, 费用, コスト"
)
SCORE = _names("points, victory points, vp, score, punkte, siegpunkte, puntos, punti, punkty")
STRENGTH = _names(
    "attack, atk, health, hp, hit points, power, toughness, strength, defence, defense, def,"
    "damage, armour, armor, life, attaque, vie, angriff, leben, verteidigung, ataque, vida,"
    "defensa, attacco, difesa, atak, obrona, атака, здоровье, 攻击, 攻击力, 生命, 攻撃力, 体力"
)
FRONT = _names("front, face, recto, vorderseite, anverso, frente, fronte, awers, 正面, 表面, 앞면")
BACK = _names(
    "back, verso, dos, rückseite, reverso, dorso, retro, achterkant, rewers, рубашка, 背面,"
    "卡背, 裏面, 뒷면"
)
NOTES = _names(
    "notes, note, comment, comments, remarks, todo, designer notes, design notes, kommentar,"
    "notizen, commentaire, commentaires, notas, comentarios, uwagi, 备注"
)
TOTAL = _names("total, totals, total cards, grand total, subtotal, sum, summe, gesamt, totale")

_KNOWN = frozenset(ID + TITLE + COPIES + TEXT + KIND + FLAVOUR + COLOUR + IMAGE + COST)
_FILLERS = frozenset(
    _names(
        "card, cards, deck, total, in, the, of, per, to, print, printed, needed, set, game, box,"
        "carte, cartes, de, du, la, le, dans, paquet, jeu, carta, cartas, del, della, di, nel,"
        "en, el, mazo, baraja, mazzo, da, do, no, baralho, karte, karten, der, im, pro, gesamt,"
        "stapel, spiel, kaart, kaarten, karta, karty, kart, karet, w, v, talii, balíčku, карты,"
        "карт, в, колоде, kartu, thẻ, 카드"
    )
)
_UNSPACED_FILLERS = deferred("卡牌|卡片|カードの?|デッキ|总|總|的")
_UNSPACED = deferred("[\u0e00-\u0e7f\u3040-\u9fff]")
_ASIDE = deferred(r"[(（\[].*")


def is_known(header: str) -> bool:
    return len(header) < 40 and header_key(header) in _KNOWN


def find_column(columns: Iterable[str], names: Iterable[str]) -> str | None:
    """The column that has the best of these names."""
    by_key = {header_key(column): column for column in reversed(list(columns))}
    return next((by_key[name] for name in names if name in by_key), None)


def amounts_to(header: str, names: Sequence[str]) -> bool:
    """Whether it is one of the names, with only such words as `in deck` or `(total)` added."""
    words = words_of(_UNSPACED_FILLERS.sub("", _ASIDE.sub("", header)))
    return header_key(header) in names or "".join(w for w in words if w not in _FILLERS) in names


def mentions(header: str, names: Sequence[str]) -> bool:
    """Whether one of the names is a word of it."""
    if not header.isascii() and _UNSPACED.search(header):
        return any(name in header_key(header) for name in names if _UNSPACED.match(name))
    return header_key(header) in names or any(word in names for word in words_of(header))


def words_of(header: str) -> list[str]:
    return slug(re.sub("(?<=[a-z])(?=[A-Z])", " ", header), " ").split()
