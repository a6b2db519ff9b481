#include "core/io/bounded_json.h"

namespace trunnion {
namespace {

/// Enough for a group of every part that a model can have, or a scene of 200,000 items.
constexpr std::size_t mostJsonValues = 5'000'000;

class JsonBuilder {
public:
    template <class Input>
    JsonBuilder(Input& input, std::size_t deepest, const JsonWatcher& watcher) : deepest_(deepest), watcher_(watcher) {
        Json::sax_parse(input, this);
    }

    Json take() && { return std::move(root_); }

    // NOLINTBEGIN(readability-identifier-naming): the parser chooses these names.
    bool null() { return add(nullptr); }
    bool boolean(bool flag) { return add(flag); }
    bool number_integer(Json::number_integer_t number) { return add(number); }
    bool number_unsigned(Json::number_unsigned_t number) { return add(number); }
    bool number_float(double number, const std::string& /*written*/) { return add(number); }
    bool string(std::string& text) { return add(text); }
    bool binary(Json::binary_t& bytes) { return add(bytes); }
    bool start_object(std::size_t /*size*/) { return open(Json::value_t::object, Event::object_start); }
    bool start_array(std::size_t /*size*/) { return open(Json::value_t::array, Event::array_start); }
    bool end_object() { return close(Event::object_end); }
    bool end_array() { return close(Event::array_end); }

    bool key(std::string& word) {
        key_.get_ref<std::string&>() = word;
        keeps(Event::key, key_);
        return true;
    }

    template <class Error>
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const Error& error) {
        throw error;
    }
    // NOLINTEND(readability-identifier-naming)

private:
    using Event = Json::parse_event_t;

    struct Placed {
        Json* json;
        std::size_t valuesBefore;
    };

    bool keeps(Event event, const Json& json) { return !watcher_ || watcher_(open_.size(), event, json); }

    Placed place(Json value) {
        if (open_.size() > deepest_)
            throw ExcessiveJson{{Text::tr("Values can be nested at most %1 deep.").arg(deepest_)}};
        if (values_ == mostJsonValues)
            throw ExcessiveJson{{Text::tr("A command or a scene can hold at most %1 values.").arg(mostJsonValues)}};
        Json& room = open_.empty()                   ? root_
                     : open_.back().json->is_array() ? open_.back().json->emplace_back()
                                                     : (*open_.back().json)[key_.get_ref<const std::string&>()];
        room = std::move(value);
        return {&room, values_++};
    }

    bool offer(Event event, const Placed& whole) {
        if (!keeps(event, *whole.json) && !open_.empty() && open_.back().json->is_array()) {
            open_.back().json->get_ref<Json::array_t&>().pop_back();
            values_ = whole.valuesBefore;
        }
        return true;
    }

    bool add(Json value) { return offer(Event::value, place(std::move(value))); }

    bool open(Json::value_t kind, Event event) {
        const Placed holder = place(kind);
        keeps(event, *holder.json);
        open_.push_back(holder);
        return true;
    }

    bool close(Event event) {
        const Placed holder = open_.back();
        open_.pop_back();
        return offer(event, holder);
    }

    std::size_t deepest_;
    const JsonWatcher& watcher_;
    Json root_;
    Json key_ = "";
    std::vector<Placed> open_;
    std::size_t values_ = 0;
};

} // namespace

Json parseBounded(std::string_view text, std::size_t deepest, const JsonWatcher& watcher) {
    return JsonBuilder(text, deepest, watcher).take();
}

Json parseBounded(std::istream& stream, std::size_t deepest, const JsonWatcher& watcher) {
    return JsonBuilder(stream, deepest, watcher).take();
}

} // namespace trunnion
