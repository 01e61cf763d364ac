// Qt and gRPC are not built with the thread sanitizer, so it cannot see their locks. This tells it where they hand work
// from one thread to another. The linker puts each __wrap_ function in place of Qt's own.
#include <QEvent>
#include <QThreadPool>
#include <sanitizer/tsan_interface.h>

// NOLINTBEGIN(*-reserved-identifier)
namespace {

char queued_calls = 0;

bool receive_event(void** arguments) {
    if (static_cast<QEvent*>(arguments[1])->type() == QEvent::MetaCall) {
        __tsan_acquire(&queued_calls);
    }
    return false;
}

const bool is_registered = QInternal::registerCallback(QInternal::EventNotifyCallback, receive_event);

} // namespace

#define POOL_START(kind) __##kind##__ZN11QThreadPool5startEP9QRunnablei
#define POOL_END(kind) __##kind##__ZN11QThreadPoolD1Ev
#define INVOKE(kind)                                                                                                   \
    __##kind##__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeExPKPKvPKPKcPKPKNS2_18QMetaTypeInterfaceE

extern "C" {

void POOL_START(real)(QThreadPool* pool, QRunnable* task, int priority);
void POOL_START(wrap)(QThreadPool* pool, QRunnable* task, int priority) {
    class Watched final : public QRunnable {
    public:
        Watched(QThreadPool* pool, QRunnable* task) : pool_(pool), task_(task) {}
        void run() override {
            __tsan_acquire(task_.get());
            task_->run();
            task_.reset();
            __tsan_release(pool_);
        }

    private:
        QThreadPool* pool_;
        std::unique_ptr<QRunnable> task_;
    };
    auto* watched = new Watched(pool, task);
    __tsan_release(task);
    POOL_START(real)(pool, watched, priority);
}

void POOL_END(real)(QThreadPool* pool);
void POOL_END(wrap)(QThreadPool* pool) {
    POOL_END(real)(pool);
    __tsan_acquire(pool);
}

bool INVOKE(real)(QObject*, void*, Qt::ConnectionType, qsizetype, const void*, const void*, const void*);
bool INVOKE(wrap)(QObject* object, void* slot, Qt::ConnectionType type, qsizetype count, const void* values,
                  const void* names, const void* types) {
    __tsan_release(&queued_calls);
    return INVOKE(real)(object, slot, type, count, values, names, types);
}

[[gnu::visibility("default")]] const char* __tsan_default_options() {
    return "ignore_noninstrumented_modules=1 halt_on_error=1";
}
}
// NOLINTEND(*-reserved-identifier)
