// The thread sanitizer cannot see the locks inside Qt. The linker sends our calls that hand work to another thread
// through these, which tell it of the order that Qt promises.

#include <QThreadPool>

#include <memory>

using Slot = QtPrivate::QSlotObjectBase;

void release(const void* token) asm("__tsan_release");
void acquire(const void* token) asm("__tsan_acquire");

void realStart(QThreadPool*, QRunnable*, int) asm("__real__ZN11QThreadPool5startEP9QRunnablei");
bool realWait(QThreadPool*, int) asm("__real__ZN11QThreadPool11waitForDoneEi");
void realDestroy(QThreadPool*) asm("__real__ZN11QThreadPoolD1Ev");
bool realInvoke(QObject*, Slot*, Qt::ConnectionType, void*) asm(
    "__real__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");

void start(QThreadPool*, std::function<void()>, int) asm("__wrap__ZN11QThreadPool5startESt8functionIFvvEEi");
void start(QThreadPool*, QRunnable*, int) asm("__wrap__ZN11QThreadPool5startEP9QRunnablei");
bool wait(QThreadPool*, int) asm("__wrap__ZN11QThreadPool11waitForDoneEi");
void destroy(QThreadPool*) asm("__wrap__ZN11QThreadPoolD1Ev");
bool invoke(QObject*, Slot*, Qt::ConnectionType, void*) asm(
    "__wrap__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");

namespace {

/// Runs after all that its sender did, and before all that a thread does once it has waited for `awaited`.
class Handover final : public QRunnable {
public:
    Handover(std::function<void()> work, const void* awaited) : work_(std::move(work)), awaited_(awaited) {
        release(this);
    }

    void run() override {
        acquire(this);
        work_();
        work_ = nullptr;
        release(awaited_);
    }

private:
    std::function<void()> work_;
    const void* awaited_;
};

} // namespace

void start(QThreadPool* pool, std::function<void()> work, int priority) {
    // A pool of one thread keeps its jobs in order, even when it has replaced that thread.
    const bool serial = pool->maxThreadCount() == 1;
    auto inTurn = [pool, serial, work = std::move(work)] {
        if (serial)
            acquire(pool);
        work();
    };
    realStart(pool, new Handover(std::move(inTurn), pool), priority);
}

void start(QThreadPool* pool, QRunnable* runnable, int priority) {
    start(
        pool, [owned = std::shared_ptr<QRunnable>(runnable)] { owned->run(); }, priority);
}

bool wait(QThreadPool* pool, int milliseconds) {
    const bool done = realWait(pool, milliseconds);
    acquire(pool);
    return done;
}

void destroy(QThreadPool* pool) {
    realDestroy(pool);
    acquire(pool);
}

bool invoke(QObject* receiver, Slot* slot, Qt::ConnectionType type, void* result) {
    const auto handover = std::make_shared<Handover>(
        [receiver, result, owned = std::shared_ptr<Slot>(slot, std::mem_fn(&Slot::destroyIfLastRef))]() mutable {
            owned->call(receiver, &result);
        },
        slot);
    auto run = [handover] { handover->run(); };
    const bool sent =
        realInvoke(receiver, new QtPrivate::QFunctorSlotObjectWithNoArgs<decltype(run), void>(run), type, nullptr);
    if (type == Qt::BlockingQueuedConnection)
        acquire(slot);
    return sent;
}
