import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gesturemill.tasks.synth.spoken import split_text, spoken_words, written_words


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Dr. Lee paid $42.50.", "doctor Lee paid forty two dollars and fifty cents."),
        ("£1.01, €0.99 or $5 million", "one pound and one penny, ninety nine cents or five million dollars."),
        ("$3k or $5-$10", "three thousand dollars or five to ten dollars."),
        ("a $5 bill, 20¢, 50p, €3,50", "a five dollar bill, twenty cents, fifty pence, three euros and fifty cents."),
        ("$1999 or $-5", "one thousand nine hundred and ninety nine dollars or minus five dollars."),
        ("At 3:05 p.m. on Jan. 5, 1984", "At three oh five pee em on January fifth, nineteen eighty four."),
        ("Mon.-Fri. from 5 May", "Monday to Friday from the fifth of May."),
        ("the 1990s, 2005 and 2024", "the nineteen nineties, two thousand and five and twenty twenty four."),
        ("1,250 people, 10-20%", "one thousand two hundred and fifty people, ten to twenty percent."),
        ("-5 °C, 1 kg, 3km, 2 tbsp", "minus five degrees Celsius, one kilogram, three kilometres, two tablespoons."),
        ("3/4, 2 1/2, 7/10, 24/7", "three quarters, two and a half, seven tenths, twenty four seven."),
        ("0.25, 007, 21st, 1st-class", "zero point two five, zero zero seven, twenty first, first class."),
        ("5G, A4, 5'11\", 100s", "five G, eigh four, five foot eleven, hundreds."),
        ("~10, 6 ÷ 2 \u2212 1, 3 x 4", "about ten, six divided by two minus one, three times four."),
        ("fruit, e.g. figs, etc. Then go", "fruit, for example figs, et cetera. Then go."),
        ("St. Louis, Main St. and the U.S.A.", "saint Louis, Main street and the U S eigh."),
        ("Gen. Lee saw the Sun. Shh!", "general Lee saw the Sun. shush!"),
        ("I said no. 5 is No. 1", "I said no. five is number one."),
        ("“It\u2019s well-known,” she said—twice… really?", "It's well-known, she said, twice, really?"),
        ("* R&D 😀 **now** - [[ok]]", "R and D now, ok."),
        ("Henry VIII, World War II, STOP IT", "Henry the eighth, World War two, STOP it."),
        ("85 ℃, 6 \u00b5m, № 8", "eighty five degrees Celsius, six micrometres, number eight."),
        ("a 10-km run, 2-3 kg, 1½ tsp", "a ten kilometre run, two to three kilograms, one and a half teaspoons."),
        ("10:30 a.m.\u201312 p.m.", "ten thirty eigh em to twelve pee em."),
        ("€1.200,50 w/ C#", "one thousand two hundred euros and fifty cents with C sharp."),
        ("Louis XIV's son got an A.", "Louis the fourteenth's son got an eigh."),
        ("Dial 911 or (555) 123-4567", "Dial nine one one or, five five five, one two three four five six seven."),
        ("Ring 07700 900123", "Ring zero seven seven zero zero nine zero zero one two three."),
        ("5m units, 5m high, a 5 m wall", "five million units, five metres high, a five metre wall."),
        ("50c each, 50C, seat 50C", "fifty cents each, fifty degrees Celsius, seat fifty C."),
        ("10K fans, 5 bn people, 4K", "ten thousand fans, five billion people, four K."),
        ("$5-10 million, $ 5 bn, $4T", "five to ten million dollars, five billion dollars, four trillion dollars."),
        ("A$20, USD 5, 3 EUR, ₩9", "twenty Australian dollars, five dollars, three euros, nine won."),
        ("a $5 million deal at $5/hr", "a five million dollar deal at five dollars per hour."),
        ("10 000, 1.000.000, 1,00,000", "ten thousand, one million, one hundred thousand."),
        ("3,5 km, 2,5%, parts 2,3", "three point five kilometres, two point five percent, parts two three."),
        ("25/12/2024, 5 Jan. too", "the twenty fifth of December twenty twenty four, the fifth of January too."),
        ("3/4/2024, March 3-5", "three four twenty twenty four, March third to fifth."),
        ("In 1066 we had 2048 men", "In ten sixty six we had two thousand and forty eight men."),
        ("2h 30m, for 30s, the 30s", "two hours thirty minutes, for thirty seconds, the thirties."),
        ("10.30 pm, 3 p.m. GMT", "ten thirty pee em, three pee em GMT."),
        ("5 mW, 5 MW, 50 Hz, 2 KG", "five milliwatts, five megawatts, fifty hertz, two kilograms."),
        ("2 m/s², 3 sq ft, 1°", "two metres per second squared, three square feet, one degree."),
        ("In 2020 Ms Lee had 2⅓", "In twenty twenty mizz Lee had two and one third."),
        ("10⁶, x², a study.² So", "ten to the power of six, x squared, a study. So."),
        ("p<0.5, >5%, +/-3", "p less than zero point five, more than five percent, plus or minus three."),
        ("\u20135, 1 - 2, 3 - 2 = 1, 3 - 2", "minus five, one to two, three minus two equals one, three, two."),
        ("10%-20%, 2nd-3rd, 4/5 stars", "ten percent to twenty percent, second to third, four out of five stars."),
        ("+44 20 7946", "plus four four two zero seven nine four six."),
        ("https://a-b.com/x?y or Jo.Li@x.org", "a dash b dot com slash x y or Jo dot Li at x dot org."),
        ("Li et al. cite Eq. 2, ca. 5", "Li et al cite equation two, circa five."),
        ("World War I, Henry V, Apollo XI", "World War one, Henry the fifth, Apollo eleven."),
        ("After the War I told Henry I won", "After the War I told Henry I won."),
        ("Great👍thanks :D I <3 you, it\u00b4s π", "Great thanks I you, it's pi."),
        ("Mr.Li left.Then Mon\u2013Fri", "mister Li left. Then Monday to Friday."),
        ("Call 555-1234 (soon) please", "Call five five five one two three four, soon, please."),
    ],
)
def test_text_is_said_as_a_reader_would(text, said):
    assert " ".join(word.spoken + word.mark for word in spoken_words(text)) == said


def test_words_keep_their_written_form():
    assert written_words("“It\u2019s $42.50,” he said — well—mostly.") == [
        "“It\u2019s",
        "$42.50,”",
        "he",
        "said",
        "well—",
        "mostly.",
    ]


def test_what_is_said_as_one_amount_is_one_word():
    assert written_words("Pay EUR 10 000, or 5 € by page 5 100 times")[1:5] == ["EUR 10 000,", "or", "5", "€"]


def test_text_is_split_where_its_sentences_end():
    sentences = ["“Ask Dr. Lee, e.g. at 3 p.m. today!”", "It costs $4.50.", "Why?"]
    assert split_text("  ".join(sentences)) == sentences


@pytest.mark.parametrize("first", ["I live in the U.S.", "I got an A.", "We live on Elm Dr.", "Try plan B."])
def test_an_abbreviation_can_end_a_sentence(first):
    assert split_text(f"{first} It's fine.") == [first, "It's fine."]
    assert "doctor" not in [word.spoken for word in spoken_words(f"{first} It's fine.")]


def test_an_abbreviation_before_a_name_ends_no_sentence():
    assert len(split_text("J. K. Rowling met Dr. Lee of the U.S. Navy.")) == 1


@settings(max_examples=400)
@given(st.text("ab AI019.,:-/$£%#'\"(_—½é😀<km²^s+", max_size=30) | st.text(max_size=20))
def test_any_text_gives_words_that_are_in_it_in_order(text):
    words, at = spoken_words(text), 0
    for word in words:
        assert word.at >= at and text.startswith(word.written, word.at)
        at = word.at + len(word.written)
        assert not any(char == "[" or char.isdecimal() for char in word.spoken)
    assert not words or words[-1].mark in (".", "!", "?")
