#include "core/contacts/broad_phase.h"

#include "core/contacts/bullet_types.h"

#include <BulletCollision/BroadphaseCollision/btDbvt.h>

namespace trunnion::solver {

struct BroadPhase::Tree final : btDbvt::ICollide {
    btDbvt boxes;
    std::vector<btDbvtNode*> leaves;
    btNodeStack stack;
    std::vector<Key> found;

    using ICollide::Process;
    void Process(const btDbvtNode* leaf) override { found.push_back(leaf->dataAsInt); }
};

BroadPhase::BroadPhase(std::size_t keyCount) : tree_(std::make_unique<Tree>()) {
    tree_->leaves.resize(keyCount, nullptr);
}

BroadPhase::~BroadPhase() = default;

void BroadPhase::set(Key key, const Box& box) {
    btDbvtVolume volume = btDbvtVolume::FromMM(toBullet(box.min), toBullet(box.max));
    btDbvtNode*& leaf = tree_->leaves[key];
    if (leaf != nullptr) {
        tree_->boxes.update(leaf, volume);
        return;
    }
    leaf = tree_->boxes.insert(volume, nullptr);
    leaf->dataAsInt = static_cast<int>(key);
}

const std::vector<BroadPhase::Key>& BroadPhase::touching(Key key) {
    tree_->found.clear();
    tree_->boxes.collideTVNoStackAlloc(tree_->boxes.m_root, tree_->leaves[key]->volume, tree_->stack, *tree_);
    return tree_->found;
}

} // namespace trunnion::solver
