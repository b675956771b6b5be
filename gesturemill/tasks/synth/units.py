"""The names of units and currencies."""

import re

# One, many, one hundredth, many hundredths.
MONEY = {
    "$": ("dollar", "dollars", "cent", "cents"),
    "£": ("pound", "pounds", "penny", "pence"),
    "€": ("euro", "euros", "cent", "cents"),
    "¥": ("yen", "yen", "sen", "sen"),
    "₹": ("rupee", "rupees", "paisa", "paise"),
    "₩": ("won", "won", "jeon", "jeon"),
    "₽": ("rouble", "roubles", "kopek", "kopeks"),
    "₺": ("lira", "lira", "kurus", "kurus"),
    "₦": ("naira", "naira", "kobo", "kobo"),
    "₪": ("shekel", "shekels", "agora", "agorot"),
    "₱": ("peso", "pesos", "centavo", "centavos"),
    "₫": ("dong", "dong", "xu", "xu"),
    "₴": ("hryvnia", "hryvnias", "kopek", "kopeks"),
    "฿": ("baht", "baht", "satang", "satang"),
    "₿": ("bitcoin", "bitcoins", "hundredth", "hundredths"),
}
CURRENCY_CODES = {"USD": "$", "GBP": "£", "EUR": "€", "JPY": "¥", "INR": "₹"}
DOLLARS = {"US": "U S", "A": "Australian", "AU": "Australian", "C": "Canadian", "CA": "Canadian", "HK": "Hong Kong"}
DOLLARS |= {"NZ": "New Zealand", "S": "Singapore"}
SCALES = {"k": "thousand", "m": "million", "mm": "million", "mn": "million", "b": "billion", "bn": "billion"}
SCALES |= {"t": "trillion", "tn": "trillion"}

_PREFIXES = {"n": "nano", "\u03bc": "micro", "m": "milli", "c": "centi", "k": "kilo", "M": "mega", "G": "giga"}
_PREFIXES |= {"T": "tera"}
_METRIC = {
    "m": ("metre", "n\u03bcmck"), "g": ("gram", "\u03bcmk"), "l": ("litre", "m"), "s": ("second", "n\u03bcm"),
    "Hz": ("hertz", "kMGT"), "W": ("watt", "mkMGT"), "Wh": ("watt-hour", "kMGT"), "V": ("volt", "mk"),
    "Ah": ("amp-hour", "m"), "J": ("joule", "k"), "Pa": ("pascal", "kMG"), "\u03a9": ("ohm", "kM"),
}  # fmt: skip
_UNITS = {symbol: name for symbol, (name, _) in _METRIC.items()}
_UNITS |= {p + symbol: _PREFIXES[p] + name for symbol, (name, prefixes) in _METRIC.items() for p in prefixes}
_UNITS |= {f"{p}B": f"{_PREFIXES[p]}byte" for p in "kMGT"} | {f"{p}bps": f"{_PREFIXES[p]}bit per second" for p in "kMG"}
_UNITS |= {
    "L": "litre", "lb": "pound", "lbs": "pound", "oz": "ounce", "ft": "foot", "mi": "mile", "yd": "yard",
    "h": "hour", "hr": "hour", "hrs": "hour", "min": "minute", "mins": "minute", "sec": "second", "secs": "second",
    "wk": "week", "wks": "week", "mo": "month", "yr": "year", "yrs": "year", "tsp": "teaspoon", "tbsp": "tablespoon",
    "mph": "mile per hour", "kph": "kilometre per hour", "mpg": "mile per gallon", "fps": "frame per second",
    "°": "degree", "°C": "degree Celsius", "°F": "degree Fahrenheit", "deg": "degree", "rad": "radian", "¢": "cent",
    "°N": "degree north", "°S": "degree south", "°E": "degree east", "°W": "degree west", "dB": "decibel",
    "N": "newton", "Nm": "newton-metre", "mA": "milliamp", "kcal": "kilocalorie", "pt": "point", "pts": "point",
}  # fmt: skip
# People type KG and Km, but Ms and Mo are no units.
_OFTEN_MISTYPED = """km cm mm kg mg ml kB MB GB TB Hz kHz MHz GHz kW MW kWh mAh Mbps Gbps dB °C °F lb lbs oz ft hr hrs
min mins secs yrs tsp tbsp mph kph mpg fps"""
_ANY_CASE = {symbol.lower(): _UNITS[symbol] for symbol in _OFTEN_MISTYPED.split()}
PER = ("hour", "day", "night", "week", "month", "year", "person", "head", "user")


def unit(symbols: str, one: bool = False) -> str | None:
    """Such as kg, m^2 or mg/kg. None if it is no unit."""
    symbol, *parts = symbols.split("/")
    first, divisors = _name(symbol), [part if part in PER else _name(part) for part in parts]
    if first is None or None in divisors:
        return None
    return " per ".join([first if one else _plural(first), *filter(None, divisors)])


def _plural(name: str) -> str:
    """Of a unit's name, in which the noun comes first, or after "square" or "cubic"."""
    if name.endswith("hertz"):
        return name
    irregular = {"foot": "feet"}
    return re.sub(r"^(square |cubic |)(\S+)", lambda m: m[1] + irregular.get(m[2], m[2] + "s"), name)


def _name(symbol: str) -> str | None:
    if powered := re.fullmatch(r"([ckm]?m|ft|mi|s)\^?([23])", symbol):
        name, squared = _UNITS[powered[1]], powered[2] == "2"
        if name == "second":
            return f"second {'squared' if squared else 'cubed'}"
        return f"{'square' if squared else 'cubic'} {name}"
    return _UNITS.get(symbol) or _ANY_CASE.get(symbol.lower())
