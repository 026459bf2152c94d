// libFuzzer's way into one reader. A refusal is a right answer; any other failure is a find.
#include "core/error.h"
#include "support/readers.h"

#include <QGuiApplication>

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "*=false");
    // Never deleted: at exit, Qt's own statics may be gone before it.
    new QGuiApplication(*argc, *argv);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    try {
        pixelaula::testing::FUZZED_READER(QByteArray(data, static_cast<qsizetype>(size)));
    } catch (const pixelaula::Error& refusal) {
        Q_ASSERT(!refusal.message().isEmpty());
    }
    return 0;
}
