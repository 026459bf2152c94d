// libpng prints its own complaints, in English, where a command promises one line of its own.
#pragma once

#include <QFile>
#include <QProcess>

#include <cstdio>

#if __has_include(<unistd.h>)
#include <unistd.h>
#else
#include <io.h>
#endif

namespace pixelaula {

/// While one of these lives, standard error leads nowhere.
class QuietErrors {
public:
    QuietErrors()
    {
        if (QFile nowhere(QProcess::nullDevice()); nowhere.open(QIODevice::WriteOnly)) {
            dup2(nowhere.handle(), fileno(stderr));
        }
    }

    ~QuietErrors()
    {
        dup2(m_usual, fileno(stderr));
        close(m_usual);
    }

private:
    Q_DISABLE_COPY_MOVE(QuietErrors)

    int m_usual = dup(fileno(stderr));
};

} // namespace pixelaula
