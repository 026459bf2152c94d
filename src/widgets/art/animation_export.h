// Asks how the sheet is packed and where it goes, and writes it.
#pragma once

#include "atlas/export.h"
#include "ui_animation_export.h"

#include <QDialog>

namespace pixelaula {

class AnimationExport : public QDialog {
public:
    AnimationExport(QWidget* parent, atlas::Animation animation, QStringList inputFiles);

    /// Stays open unless the files were written.
    void accept() override;

private:
    [[nodiscard]] atlas::ExportOptions options() const;
    void showSheet();
    void askBeforeReplacing(const QString& prefix);
    void write(const QString& prefix);

    Ui::AnimationExport m_ui;
    atlas::Animation m_animation;
    QStringList m_inputFiles;
};

} // namespace pixelaula
