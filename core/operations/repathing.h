#pragma once

#include "core/operations/routing.h"

// A part's path changes as it goes into a submodel or comes out. These keep other parts' references to it.
namespace trunnion {

/// Keeps joined and freed pairs.
void pairIntoInstance(const Bench& bench, Workpiece& work, const Enclosed& enclosed);
void pairOutOfInstances(const Bench& bench, Workpiece& work, const Unpacked& unpacked);

/// Keeps what scripts act on. `groups` has the group that each unpacked instance has become.
void scriptIntoInstance(const Bench& bench, Workpiece& work, const Enclosed& enclosed);
void scriptOutOfInstances(const Bench& bench, Workpiece& work, const Unpacked& unpacked, const NodeIdTwins& groups);

/// What acted from outside against a part of an unpacked submodel acts against its copy, if that is the only one.
void opposeCopies(const Bench& bench, Workpiece& work, const Unpacked& unpacked);

} // namespace trunnion
