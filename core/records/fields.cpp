#include "core/records/fields.h"

#include "core/records/packed_text.h"

#include <nlohmann/json.hpp>

namespace trunnion {
namespace {

using Json = nlohmann::json;

Json written(const Fields& fields);
Result<> read(const Json& json, const Fields& fields);

struct Writer {
    template <class T>
    Json operator()(const T* value) const {
        return *value;
    }
    Json operator()(Vec3* vector) const { return {vector->x, vector->y, vector->z}; }
    Json operator()(Colour* colour) const { return toHex(*colour); }
    Json operator()(GreyImage* image) const { return image->pixels.empty() ? Json() : Json(packedText(image->pixels)); }
    Json operator()(const TextField& text) const { return text.get(); }
    Json operator()(const ChoiceField& choice) const { return choice.names[slot(choice.get())].key; }
    Json operator()(const GroupField& group) const { return written(group.members()); }
    Json operator()(const ListField& list) const {
        Json elements = Json::array();
        for (std::size_t i = 0; i < list.size(); ++i)
            elements.push_back(std::visit(*this, list.at(i).value));
        return !list.optional ? elements : elements.empty() ? Json() : elements.front();
    }
};

Json written(const Fields& fields) {
    Json object = Json::object();
    for (const Field& field : fields)
        if (Json value = std::visit(Writer(), field.value); !value.is_null())
            object[std::string(field.key)] = std::move(value);
    return object;
}

struct Reader {
    const Json& json;
    const Field& field;

    [[nodiscard]] Result<> fault(const Text& message) const { return refuse(message.arg(std::string(field.key))); }
    [[nodiscard]] std::string word() const { return json.is_string() ? folded(json.get<std::string>()) : ""; }

    Result<> operator()(bool* flag) const {
        if (!json.is_boolean())
            return fault(Text::tr("\"%1\" must be true or false."));
        *flag = json.get<bool>();
        return {};
    }
    Result<> operator()(double* number) const {
        if (!json.is_number() || json.get<double>() < field.minimum || json.get<double>() > field.maximum)
            return fault(Text::tr("\"%3\" must be a number from %1 to %2.").arg(field.minimum).arg(field.maximum));
        *number = json.get<double>();
        return {};
    }
    Result<> operator()(int* whole) const {
        double number = 0;
        if (Result<> result = (*this)(&number); !result)
            return result;
        if (number != std::round(number))
            return fault(Text::tr("\"%1\" must be a whole number."));
        *whole = static_cast<int>(number);
        return {};
    }
    Result<> operator()(const TextField& text) const {
        if (!json.is_string())
            return fault(Text::tr("\"%1\" must be text."));
        text.set(json.get<std::string>());
        return {};
    }
    Result<> operator()(Colour* colour) const {
        const std::optional<Colour> parsed = parseColour(word());
        if (!parsed)
            return fault(Text::tr("\"%1\" must be a colour, such as \"#c08040\"."));
        *colour = *parsed;
        return {};
    }
    Result<> operator()(Vec3* vector) const {
        if (!json.is_array() || json.size() != 3)
            return fault(Text::tr("\"%1\" must be a list of three numbers."));
        for (int axis = 0; axis < 3; ++axis)
            if (Result<> result = Reader{json[slot(axis)], field}(&(*vector)[axis]); !result)
                return result;
        return {};
    }
    Result<> operator()(GreyImage* image) const {
        image->pixels.resize(std::size_t{GreyImage::side} * GreyImage::side);
        if (!json.is_string() || !unpackText(json.get<std::string>(), image->pixels))
            return fault(Text::tr("\"%1\" is a damaged picture. Leave it out, and choose the picture again."));
        return {};
    }
    Result<> operator()(const ChoiceField& choice) const {
        const auto found = std::ranges::find(choice.names, word(), &ChoiceName::key);
        if (found != choice.names.end()) {
            choice.set(static_cast<int>(found - choice.names.begin()));
            return {};
        }
        std::string keys;
        for (const ChoiceName& name : choice.names)
            keys.append(keys.empty() ? "" : ", ").append(name.key);
        return fault(Text::tr("\"%2\" must be one of %1.").arg(keys));
    }
    Result<> operator()(const GroupField& group) const {
        if (!json.is_object())
            return fault(Text::tr("\"%1\" must be an object."));
        // A definition in a list goes by its id.
        const auto id = json.find("id");
        const std::string name = id != json.end() && id->is_string() ? id->get<std::string>() : std::string(field.key);
        return read(json, group.members()).map_error([&](const Text& cause) {
            return Text::tr("In \"%1\": %2").arg(name).arg(cause);
        });
    }
    Result<> operator()(const ListField& list) const {
        while (list.size() > 0)
            list.erase(list.size() - 1);
        if (list.optional)
            return json.is_null() ? Result<>() : append(json, list);
        if (!json.is_array() || static_cast<double>(json.size()) > field.maximum)
            return fault(Text::tr("\"%2\" must be a list of at most %1.").arg(field.maximum));
        for (const Json& element : json)
            if (Result<> result = append(element, list); !result)
                return result;
        return {};
    }
    static Result<> append(const Json& json, const ListField& list) {
        list.append();
        const Field element = list.at(list.size() - 1);
        return std::visit(Reader{json, element}, element.value);
    }
};

Result<> read(const Json& json, const Fields& fields) {
    for (auto member = json.begin(); member != json.end(); ++member) {
        const auto field = std::ranges::find(fields, folded(member.key()), &Field::key);
        if (field == fields.end())
            return refuse(
                Text::tr("There is no field called \"%1\". Check its spelling, or leave it out.").arg(member.key()));
        if (Result<> result = std::visit(Reader{*member, *field}, field->value); !result)
            return result;
    }
    return {};
}

} // namespace

RawJson writeFields(const Fields& fields) {
    return {written(fields).dump(-1, ' ', false, Json::error_handler_t::replace)};
}

Result<> readFields(const RawJson& json, const Fields& fields) {
    try {
        const Json parsed = Json::parse(json.text);
        return parsed.is_object() ? read(parsed, fields) : refuse(Text::tr("It must be a JSON object."));
    } catch (const Json::parse_error& error) {
        const std::string_view before = std::string_view(json.text).substr(0, error.byte - 1);
        return refuse(Text::tr("Line %1 is not valid JSON.").arg(std::ranges::count(before, '\n') + 1));
    } catch (const Json::out_of_range&) {
        return refuse(Text::tr("It holds a number that is too large."));
    }
}

} // namespace trunnion
