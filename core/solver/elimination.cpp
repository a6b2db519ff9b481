#include "core/solver/elimination.h"

#include <queue>

namespace trunnion::solver {
namespace {

/// The bodies in the order of elimination. Each is left with the neighbours that it had when its turn came.
BodyIds orderByDegree(std::vector<std::set<BodyId>>& neighbours) {
    // Among equals the longest waiting goes first, so consecutive columns are independent and overlap in the processor.
    using Candidate = std::tuple<std::size_t, std::size_t, BodyId>;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> queue;
    std::vector<std::size_t> tickets(neighbours.size());
    std::size_t issued = 0;
    const auto enqueue = [&](BodyId body) { queue.emplace(neighbours[body].size(), tickets[body] = ++issued, body); };
    for (BodyId body = 1; body < neighbours.size(); ++body)
        enqueue(body);

    BodyIds order;
    while (!queue.empty()) {
        const auto [degree, ticket, body] = queue.top();
        queue.pop();
        if (ticket != tickets[body])
            continue;
        order.push_back(body);
        for (const BodyId other : neighbours[body]) {
            neighbours[other].insert(neighbours[body].begin(), neighbours[body].end());
            neighbours[other].erase(other);
            neighbours[other].erase(body);
            enqueue(other);
        }
    }
    return order;
}

} // namespace

Elimination::Elimination(std::size_t bodyCount, std::span<const BodyPair> ties)
    : columnOf(bodyCount), rootOf(bodyCount, ground) {
    std::vector<std::set<BodyId>> neighbours(bodyCount);
    for (const auto [first, second] : ties)
        if (first != ground && second != ground) {
            neighbours[first].insert(second);
            neighbours[second].insert(first);
        }
    const BodyIds order = orderByDegree(neighbours);
    for (Index column = 0; column < order.size(); ++column)
        columnOf[order[column]] = column;

    for (const BodyId body : order) {
        const Index begin = rowOf.size();
        rowOf.insert(rowOf.end(), neighbours[body].begin(), neighbours[body].end());
        std::ranges::sort(rowOf.begin() + begin, rowOf.end(), {}, [&](BodyId row) { return columnOf[row]; });
        columns.push_back({body, begin, static_cast<Index>(rowOf.size())});
    }
    for (const Column& column : columns)
        for (Index later = column.begin; later < column.end; ++later)
            for (Index earlier = column.begin; earlier < later; ++earlier)
                targets.push_back(blockOf({rowOf[earlier], rowOf[later]}));
    for (std::size_t left = columns.size(); left > 0; --left) {
        const auto [body, begin, end] = columns[left - 1];
        rootOf[body] = begin == end ? body : rootOf[rowOf[begin]];
    }
}

Elimination::Index Elimination::blockOf(BodyPair bodies) const {
    if (columnOf[bodies.first] > columnOf[bodies.second])
        std::swap(bodies.first, bodies.second);
    const Column& column = columns[columnOf[bodies.first]];
    return std::find(rowOf.begin() + column.begin, rowOf.begin() + column.end, bodies.second) - rowOf.begin();
}

} // namespace trunnion::solver
