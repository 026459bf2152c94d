#include "widgets/tasks.h"

#include "widgets/progress_strip.h"

#include <QVBoxLayout>

namespace pixelaula {

TaskDialog::TaskDialog(QWidget* parent, const Text& label) : QDialog(parent)
{
    setObjectName("progress");
    setWindowTitle("Pixelaula");
    QTimer::singleShot(progressDelay, this, [this, label] {
        if (worker.isBusy()) {
            auto* strip = new ProgressStrip(worker, label);
            (new QVBoxLayout(this))->addWidget(strip);
            layout()->setSizeConstraint(QLayout::SetFixedSize);
            connect(strip, &ProgressStrip::cancelled, this, &QDialog::reject);
            open();
        }
    });
}

void TaskDialog::done(int result)
{
    worker.drop();
    hide();
    setResult(result);
    deleteLater();
}

} // namespace pixelaula
