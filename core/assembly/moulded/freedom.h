#pragma once

#include "core/assembly/structure.h"

namespace trunnion {

/// Whether two lines are one, as nearly as files of moulded parts place them.
bool areRoughlyCoaxial(const Ray& first, const Ray& second);
bool areAligned(const Vec3& first, const Vec3& second);

/// The joint without its sliding, if that is too little to be meant. Nothing if no freedom is left.
std::optional<Joint> withoutFloat(Joint joint);

/// What two joints between the same two bodies both allow. Nothing if they leave no freedom.
std::optional<Joint> combined(Joint first, const Joint& second);

/// How many ways a joint lets its bodies move.
int freedomsOf(const Joint& joint);

/// Whether a closed loop of joints is rigid: no motion of some of them can be made up for by the others.
bool isRigidLoop(std::span<const Joint* const> loop);

} // namespace trunnion
