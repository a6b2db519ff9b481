#include "core/base/text.h"

#include "core/base/decimals.h"

#include <fmt/core.h>

#include <cmath>

namespace trunnion {

Text Text::tr(const char* source, const char* comment, int count) {
    Text text;
    text.source_ = source;
    text.comment_ = comment;
    text.count_ = count;
    return text;
}

Text Text::verbatim(std::string words) {
    Text text;
    text.words_ = std::move(words);
    return text;
}

Text Text::arg(Text argument) const {
    Text text = *this;
    text.arguments_.push_back(std::move(argument));
    return text;
}

Text Text::arg(double number) const {
    return arg(decimalText(fmt::format("{}", std::round(number * 1000) / 1000 + 0.0)));
}

std::string Text::render(const Translator& translate) const {
    if (source_ == nullptr)
        return words_;
    const std::string pattern = translate(source_, comment_, count_);
    std::string result;
    for (std::string_view rest = pattern; !rest.empty();) {
        const std::size_t argument = rest.size() > 1 && rest[0] == '%' ? rest[1] - '1' : std::string::npos;
        if (argument < arguments_.size()) {
            result += arguments_[argument].render(translate);
            rest.remove_prefix(2);
        } else if (count_ >= 0 && rest.starts_with("%n")) {
            result += std::to_string(count_);
            rest.remove_prefix(2);
        } else if (count_ >= 0 && rest.starts_with("(s)")) {
            result += count_ == 1 ? "" : "s";
            rest.remove_prefix(3);
        } else {
            result += rest.front();
            rest.remove_prefix(1);
        }
    }
    return result;
}

std::string Text::english() const {
    return render([](const char* source, const char*, int) { return std::string(source); });
}

} // namespace trunnion
