// An animation's frames as small pictures in a list. Only those in view are made.
#pragma once

#include "atlas/animation.h"
#include "widgets/theme.h"

#include <QAbstractListModel>
#include <QIcon>
#include <QPixmap>

namespace pixelaula {

class FrameStrip : public QAbstractListModel {
public:
    explicit FrameStrip(const std::vector<atlas::Frame>& frames) : m_frames(frames) {}

    static QSize pictureSize() { return {scaled(40), scaled(40)}; }

    /// After any change to the frames.
    void refresh()
    {
        if (m_count == std::ssize(m_frames)) {
            emit dataChanged(index(0), index(m_count - 1));
        } else {
            beginResetModel();
            m_count = static_cast<int>(m_frames.size());
            endResetModel();
        }
    }

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override { return m_count; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        if (role == Qt::DecorationRole && index.row() < std::ssize(m_frames)) {
            const QPixmap picture = QPixmap::fromImage(
                m_frames[index.row()].pixels.image().scaled(pictureSize(), Qt::KeepAspectRatio));
            QIcon icon(picture);
            icon.addPixmap(picture, QIcon::Selected); // Or it would be tinted.
            return icon;
        }
        return role == Qt::DisplayRole ? QString::number(index.row()) : QVariant();
    }

private:
    const std::vector<atlas::Frame>& m_frames;
    int m_count = 0;
};

} // namespace pixelaula
