#include "core/catalog/search.h"

#include "core/catalog/family.h"
#include "core/ldraw/line.h"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace trunnion {
namespace {

using Words = std::vector<std::string>;

enum class Match { Exact, WholeWords, PartWords, Note, None };

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// Words and numbers apart, with one spelling for decimal points and for "by".
Words wordsIn(std::string_view text) {
    std::string plain = folded(text);
    boost::replace_all(plain, "×", "x");
    std::string spaced;
    for (std::size_t i = 0; i < plain.size(); ++i) {
        const bool betweenDigits = i > 0 && isDigit(plain[i - 1]) && isDigit(plain[i + 1]);
        if (plain[i] == ',' || plain[i] == '.')
            spaced += betweenDigits ? '.' : ' ';
        else
            spaced += (plain[i] == 'x' && betweenDigits) || plain[i] == '(' || plain[i] == ')' ? ' ' : plain[i];
    }
    Words words;
    std::istringstream stream(spaced);
    for (std::string word; stream >> word;)
        if (word != "x")
            words.push_back(word);
    return words;
}

/// A quick first test, for the sake of large libraries.
bool mayMatch(const CatalogEntry& entry, const std::string& name, const std::string& note, const Words& wanted) {
    const std::string all = ldraw::lowerCase(name + entry.type.text() + entry.number + note);
    return std::ranges::all_of(wanted, [&](std::string_view word) {
        return all.find(word.substr(0, word.find_first_of(".x"))) != std::string::npos;
    });
}

Match matchOf(const CatalogEntry& entry, const std::string& name, const std::string& note, const Words& wanted) {
    if (!mayMatch(entry, name, note, wanted))
        return Match::None;
    if (wanted == wordsIn(entry.number) || wanted == wordsIn(entry.type.text()))
        return Match::Exact;
    const Words words = wordsIn(name + ' ' + entry.type.text() + ' ' + entry.number);
    const auto whole = [&](const std::string& word) { return std::ranges::count(words, word) > 0; };
    const auto partly = [&](const std::string& word) {
        return std::ranges::any_of(words, [&](const std::string& known) {
            return isDigit(word.front()) ? known == word : known.find(word) != std::string::npos;
        });
    };
    if (std::ranges::all_of(wanted, whole))
        return Match::WholeWords;
    if (std::ranges::all_of(wanted, partly))
        return Match::PartWords;
    const auto noted = [&](const std::string& word) {
        return partly(word) || (!isDigit(word.front()) && folded(note).find(word) != std::string::npos);
    };
    return std::ranges::all_of(wanted, noted) ? Match::Note : Match::None;
}

/// The type that words such as "angle girder 13" spell, if they end in a size.
std::optional<PartType> typeSpelledBy(const Words& words) {
    const auto size = std::ranges::find_if(words, [](const std::string& word) { return parseSize(word).has_value(); });
    if (size == words.begin() || size == words.end())
        return std::nullopt;
    return PartType(fmt::format("{}.{}", fmt::join(words.begin(), size, "-"), fmt::join(size, words.end(), "x")));
}

} // namespace

SearchResult searchParts(const Catalog& catalog, std::string_view query, PartSystem preferred,
                         const std::function<std::string(const Text&)>& translate) {
    const Words wanted = wordsIn(query);
    if (wanted.empty())
        return {};
    std::multimap<std::pair<Match, bool>, CatalogEntry> ranked;
    for (const CatalogEntry& entry : catalog.entries())
        if (const Match match =
                matchOf(entry, translate(entry.name), entry.note.empty() ? "" : translate(entry.note), wanted);
            match != Match::None)
            ranked.emplace(std::pair(match, entry.system != preferred), entry);

    SearchResult result;
    const std::optional<PartType> type = typeSpelledBy(wanted);
    if (type && (ranked.empty() || ranked.begin()->first.first != Match::Exact)) {
        const auto part = catalog.find(*type);
        if (!part && ranked.empty())
            result.problem = part.error();
        else if (part && !(*part)->missing)
            result.entries.push_back(catalog.entryFor(**part));
    }
    for (auto& [rank, entry] : ranked)
        result.entries.push_back(std::move(entry));
    return result;
}

} // namespace trunnion
