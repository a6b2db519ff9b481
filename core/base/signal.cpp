#include "core/base/signal.h"

#include <boost/signals2/signal.hpp>

namespace trunnion {

struct UntypedSignal::Slots {
    boost::signals2::signal<void(const void*)> signal;
};

UntypedSignal::UntypedSignal() : slots_(std::make_unique<Slots>()) {}

UntypedSignal::~UntypedSignal() = default;

Subscription UntypedSignal::connect(std::function<void(const void*)> slot) const {
    return std::make_shared<boost::signals2::scoped_connection>(
        slots_->signal.connect([slot = std::move(slot)](const void* event) { slot(event); }));
}

void UntypedSignal::emit(const void* event) const {
    slots_->signal(event);
}

} // namespace trunnion
