#include "core/base/ids.h"

#include <boost/uuid/random_generator.hpp>
#include <boost/uuid/uuid_io.hpp>

#include <random>

namespace trunnion {
namespace {

class UuidSource final : public IdSource {
public:
    explicit UuidSource(std::seed_seq&& seed) : engine_(seed) {}
    NodeId next() override { return NodeId(boost::uuids::to_string(generator_())); }

private:
    std::mt19937 engine_;
    boost::uuids::basic_random_generator<std::mt19937> generator_{engine_};
};

} // namespace

std::unique_ptr<IdSource> randomIds() {
    std::random_device device;
    return std::make_unique<UuidSource>(std::seed_seq{device(), device(), device(), device()});
}

std::unique_ptr<IdSource> seededIds(std::uint64_t seed) {
    return std::make_unique<UuidSource>(std::seed_seq{seed, seed >> 32U});
}

} // namespace trunnion
