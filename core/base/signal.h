#pragma once

#include <functional>
#include <memory>

namespace trunnion {

/// Keeps a slot connected for as long as it lives.
using Subscription = std::shared_ptr<void>;

/// Owns the one Boost.Signals2 instantiation, so that its headers stay out of everybody's build.
class UntypedSignal {
public:
    UntypedSignal();
    ~UntypedSignal();
    UntypedSignal(const UntypedSignal&) = delete;
    UntypedSignal& operator=(const UntypedSignal&) = delete;

    [[nodiscard]] Subscription connect(std::function<void(const void*)> slot) const;
    void emit(const void* event) const;

private:
    struct Slots;
    std::unique_ptr<Slots> slots_;
};

/// Calls its slots in the order they connected, on the emitting thread. Those with const access can only listen.
template <class Event = void>
class Signal {
public:
    [[nodiscard]] Subscription connect(std::function<void(const Event&)> slot) const {
        return signal_.connect(
            [slot = std::move(slot)](const void* event) { slot(*static_cast<const Event*>(event)); });
    }
    void operator()(const Event& event) { signal_.emit(&event); }

private:
    UntypedSignal signal_;
};

template <>
class Signal<void> {
public:
    [[nodiscard]] Subscription connect(std::function<void()> slot) const {
        return signal_.connect([slot = std::move(slot)](const void*) { slot(); });
    }
    void operator()() { signal_.emit(nullptr); }

private:
    UntypedSignal signal_;
};

} // namespace trunnion
