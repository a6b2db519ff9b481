#include "core/properties/amounts.h"

#include <charconv>

namespace trunnion {
namespace {

constexpr std::size_t longestAmount = 200;

struct UnitWord {
    Unit unit;
    std::vector<std::string_view> spellings; ///< In lower case.
    double size;
};

std::vector<UnitWord> unitWords(Millimetres pitch) {
    return {
        {Unit::Millimetre, {"mm"}, 1},
        {Unit::Millimetre, {"cm"}, 10},
        {Unit::Millimetre, {"m"}, 1000},
        {Unit::Millimetre, {"in", "inch", "inches", "zoll", "pulgada", "pulgadas", "pouce", "pouces", "\"", "″"}, 25.4},
        {Unit::Millimetre, {"ft", "foot", "feet", "'"}, 304.8},
        {Unit::Millimetre, {"h", "hole", "holes", "loch", "löcher", "agujero", "agujeros", "trou", "trous"}, pitch},
        {Unit::Degree, {"°", "deg", "degree", "degrees", "grad", "grado", "grados", "degré", "degrés"}, 1},
        {Unit::Degree, {"rad"}, 180 / pi},
        {Unit::Degree, {"turn", "turns", "rev", "umdrehung", "umdrehungen", "vuelta", "vueltas", "tour", "tours"}, 360},
        {Unit::Gram, {"g"}, 1},
        {Unit::Gram, {"kg"}, 1000},
        {Unit::Gram, {"oz"}, 28.349523125},
        {Unit::Gram, {"lb", "lbs"}, 453.59237},
        {Unit::Second, {"s", "sec"}, 1},
        {Unit::Second, {"ms"}, 0.001},
        {Unit::Second, {"min"}, 60},
        {Unit::Second, {"h", "hour", "hours"}, 3600},
        {Unit::Rpm, {"rpm", "r/min", "u/min", "tr/min"}, 1},
        {Unit::Rpm, {"rps", "hz", "rev/s"}, 60},
        {Unit::Rpm, {"rad/s"}, 30 / pi},
        {Unit::Rpm, {"°/s", "deg/s"}, 1.0 / 6},
        {Unit::NewtonMetre, {"n·m", "nm", "n.m", "n m"}, 1},
        {Unit::NewtonMetre, {"n·cm", "ncm"}, 0.01},
        {Unit::NewtonMetre, {"n·mm", "nmm"}, 0.001},
        {Unit::NewtonMetre, {"kg·cm", "kgcm", "kg cm"}, 0.0980665},
        {Unit::NewtonMetre, {"in-lb", "lb-in", "in-lbs"}, 0.1129848290276167},
        {Unit::Newton, {"n"}, 1},
        {Unit::Newton, {"kg", "kgf"}, 9.80665},
        {Unit::Newton, {"lb", "lbf"}, 4.4482216152605},
        {Unit::NewtonPerMillimetre, {"n/mm"}, 1},
        {Unit::NewtonPerMillimetre, {"n/cm"}, 0.1},
        {Unit::NewtonPerMillimetre, {"n/m"}, 0.001},
        {Unit::NewtonPerMillimetre, {"lb/in", "lbf/in"}, 4.4482216152605 / 25.4},
        {Unit::MillimetrePerSecond, {"mm/s"}, 1},
        {Unit::MillimetrePerSecond, {"cm/s"}, 10},
        {Unit::MillimetrePerSecond, {"m/s"}, 1000},
        {Unit::MillimetrePerSecond, {"in/s"}, 25.4},
        {Unit::None, {"%"}, 0.01}};
}

/// Recursive descent. After the first fault it reads no further, and its values mean nothing.
class AmountReader {
public:
    AmountReader(std::string_view text, Unit unit, Millimetres pitch) : rest_(text), words_(unitWords(pitch)) {
        std::erase_if(words_, [&](const UnitWord& word) { return word.unit != unit; });
    }

    Result<double> read() {
        const double value = sum();
        if (!rest_.empty())
            fail();
        if (fault_)
            return refuse(*fault_);
        if (!std::isfinite(value))
            return refuse(Text::tr("That is too large, or divides by zero. Correct the numbers."));
        return value + 0.0;
    }

private:
    double sum() {
        for (double value = product();;) {
            if (take("+"))
                value += product();
            else if (takeMinus())
                value -= product();
            else
                return value;
        }
    }

    double product() {
        for (double value = factor();;) {
            if (take("*") || take("×"))
                value *= factor();
            else if (take("/"))
                value /= factor();
            else
                return value;
        }
    }

    double factor() {
        if (takeMinus())
            return -factor();
        if (take("+"))
            return factor();

        if (!take("("))
            return measure();
        const double value = sum();
        if (!take(")"))
            fail();
        return value * unitSize().value_or(1);
    }

    /// A number with its unit. A fraction holds together before a unit, so "1/2 in" is half an inch.
    double measure() {
        const auto whole = take("pi") || take("π") ? pi : number();
        if (!whole) {
            fail();
            return 0;
        }
        const std::string_view afterWhole = rest_;
        const auto numerator = number();
        if (const auto denominator = take("/") ? number() : std::nullopt) {
            const auto size = unitSize();
            if (numerator)
                return (*whole + *numerator / *denominator) * size.value_or(1);
            if (size)
                return *whole / *denominator * *size;
        }
        rest_ = afterWhole;
        return *whole * unitSize().value_or(1);
    }

    std::optional<double> number() {
        skipSpaces();
        if (rest_.find_first_of("0123456789.,") != 0)
            return std::nullopt;
        std::string digits(rest_);
        std::ranges::replace(digits, ',', '.');
        double value = 0;
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
        if (error != std::errc() || *end == '.')
            return std::nullopt;
        rest_.remove_prefix(end - digits.data());
        return value;
    }

    std::optional<double> unitSize() {
        skipSpaces();
        std::size_t length = 0;
        std::optional<double> size;
        for (const UnitWord& word : words_)
            for (const std::string_view spelling : word.spellings)
                if (spelling.size() > length && startsWithWord(spelling)) {
                    length = spelling.size();
                    size = word.size;
                }
        rest_.remove_prefix(length);
        return size;
    }

    [[nodiscard]] bool startsWithWord(std::string_view word) const {
        return rest_.starts_with(word) &&
               (rest_.size() == word.size() || rest_[word.size()] < 'a' || rest_[word.size()] > 'z');
    }

    bool takeMinus() { return take("-") || take("−"); }

    bool take(std::string_view token) {
        skipSpaces();
        if (!rest_.starts_with(token))
            return false;
        rest_.remove_prefix(token.size());
        return true;
    }

    void skipSpaces() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size())); }

    void fail() {
        if (!fault_)
            fault_ =
                rest_.empty()
                    ? Text::tr(
                          "A number or a bracket is missing at the end. Type an amount such as 12.7 or (3 + 4) / 2.")
                    : Text::tr("\"%1\" is not a number, or a unit that fits here. Type an amount such as 12.7 or (3 + "
                               "4) / 2.")
                          .arg(std::string(rest_));
        rest_ = {};
    }

    std::string_view rest_;
    std::vector<UnitWord> words_;
    std::optional<Text> fault_;
};

} // namespace

std::string_view symbolOf(Unit unit) {
    static constexpr std::array symbols{"", "mm", "°", "g", "s", "rpm", "N·m", "N", "N/mm", "mm/s"};
    return symbols.at(slot(unit));
}

Result<double> parseAmount(std::string_view text, Unit unit, Millimetres pitch) {
    if (text.size() > longestAmount)
        return refuse(Text::tr("A value can have at most %1 characters.").arg(longestAmount));
    const std::string words = folded(text);
    return AmountReader(words, unit, pitch).read();
}

} // namespace trunnion
