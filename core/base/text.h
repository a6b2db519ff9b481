#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <vector>

namespace trunnion {

/// Words for the user, kept untranslated until they are shown. lupdate collects every Text::tr().
class Text {
public:
    using Translator = std::function<std::string(const char* source, const char* comment, int count)>;

    Text() = default;

    /// `source` has %1 to %9 for arguments. With a count it may have %n, and "(s)" for the English plural.
    static Text tr(const char* source, const char* comment = nullptr, int count = -1);

    /// The user's own words, or a number: never translated, never searched for placeholders.
    static Text verbatim(std::string words);

    [[nodiscard]] Text arg(Text argument) const;
    [[nodiscard]] Text arg(std::string words) const { return arg(verbatim(std::move(words))); }
    /// Shown with at most three decimals.
    [[nodiscard]] Text arg(double number) const;
    template <std::integral Integer>
    [[nodiscard]] Text arg(Integer number) const {
        return arg(std::to_string(number));
    }

    [[nodiscard]] bool empty() const { return source_ == nullptr && words_.empty(); }
    [[nodiscard]] std::string render(const Translator& translate) const;
    [[nodiscard]] std::string english() const;

private:
    const char* source_ = nullptr;
    const char* comment_ = nullptr;
    int count_ = -1;
    std::string words_;
    std::vector<Text> arguments_;
};

} // namespace trunnion
