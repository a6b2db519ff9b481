#pragma once

#include "core/properties/property.h"
#include "core/records/definition_id.h"

#include <span>

namespace trunnion {

struct Field;
/// A record's one declaration, which its JSON and its form both follow. Each record type has a `fieldsOf(T&)`, whose
/// result points into that value.
using Fields = std::vector<Field>;

/// The position of one among several names.
struct ChoiceField {
    std::vector<ChoiceName> names;
    std::function<int()> get;
    std::function<void(int)> set;
};

/// Words, or an id.
struct TextField {
    std::function<std::string()> get;
    std::function<void(const std::string&)> set;
    Reference refersTo = Reference::None;
};

struct GroupField {
    std::function<Fields()> members;
};

/// Any number of elements up to the field's maximum.
struct ListField {
    std::function<std::size_t()> size;
    std::function<void()> append;
    std::function<void(std::size_t)> erase;
    std::function<Field(std::size_t)> at;
    bool optional = false; ///< Holds one or none, and is written as that one or not at all.
};

/// A square picture, in rows from the top.
struct GreyImage {
    static constexpr int side = 128;

    std::vector<std::uint8_t> pixels; ///< Empty for no picture.
};

struct Field {
    std::string_view key;
    Text label;
    std::variant<bool*, int*, double*, Colour*, Vec3*, GreyImage*, TextField, ChoiceField, GroupField, ListField> value;
    double minimum = -1e9;
    double maximum = 1e9;
};

/// Of an enum that has a `namesOf(Enum)`, in the order of its enumerators.
template <class Enum>
ChoiceField choiceOf(Enum& value) {
    return {namesOf(value), [&value] { return static_cast<int>(value); },
            [&value](int index) { value = static_cast<Enum>(index); }};
}

inline TextField textOf(std::string& words) {
    return {[&words] { return words; }, [&words](const std::string& text) { words = text; }};
}

template <class Tag>
TextField textOf(Name<Tag>& id, Reference table = Reference::None) {
    return {[&id] { return id.text(); }, [&id](const std::string& text) { id = Name<Tag>(text); }, table};
}

template <Reference table>
TextField textOf(IdIn<table>& id) {
    return textOf(id, table);
}

/// A definition's own id, which refers to no other.
template <Reference table>
Field idField(IdIn<table>& id) {
    return {"id", Text::tr("Id"), textOf(id, Reference::None)};
}

/// A number, flag, text, id, colour, vector, image, enum or nested record.
template <class T>
Field field(std::string_view key, Text label, T& value, double minimum = -1e9, double maximum = 1e9) {
    if constexpr (std::is_enum_v<T>)
        return {key, std::move(label), choiceOf(value)};
    else if constexpr (requires { textOf(value); })
        return {key, std::move(label), textOf(value)};
    else if constexpr (requires { fieldsOf(value); })
        return {key, std::move(label), GroupField{[&value] { return fieldsOf(value); }}};
    else
        return {key, std::move(label), &value, minimum, maximum};
}

template <class T>
Field listField(std::string_view key, const Text& label, std::vector<T>& list, double longest = 256) {
    return {key, label,
            ListField{[&list] { return list.size(); }, [&list] { list.emplace_back(); },
                      [&list](std::size_t i) { list.erase(list.begin() + static_cast<std::ptrdiff_t>(i)); },
                      [&list, key, label](std::size_t i) { return field(key, label, list[i]); }},
            0, longest};
}

template <class T>
Field optionalField(std::string_view key, const Text& label, std::optional<T>& value) {
    return {key, label,
            ListField{[&value] { return std::size_t{value.has_value()}; }, [&value] { value = T(); },
                      [&value](std::size_t) { value.reset(); },
                      [&value, key, label](std::size_t) { return field(key, label, value.value()); }, true},
            0, 1};
}

RawJson writeFields(const Fields& fields);
/// What is not mentioned keeps its value. Refuses, naming the field, what is unknown, mistyped or out of range.
Result<> readFields(const RawJson& json, const Fields& fields);

template <class T>
RawJson toJson(T record) {
    return writeFields(fieldsOf(record));
}

template <class T>
Result<T> fromJson(const RawJson& json) {
    T record;
    return readFields(json, fieldsOf(record)).map([&] { return std::move(record); });
}

} // namespace trunnion
