#include "ui/Placard.h"

#include "ui/Controls.h"

#include <QBoxLayout>

namespace mayfly::ui {

Placard::Placard(const QIcon& icon, const QString& title, const QString& explanation)
    : m_column(new QVBoxLayout)
    , m_title(plainLabel("placardTitle", {}, Emphasis::Title))
{
    setTitle(title);
    auto* picture = new Glyph(64);
    picture->setIcon(icon);
    QLabel* words = plainLabel("placardText", explanation, Emphasis::Muted);
    words->setAlignment(Qt::AlignCenter);
    words->setWordWrap(true);
    words->setMinimumWidth(fontMetrics().averageCharWidth() * 80);

    m_column->setSpacing(12);
    m_column->addWidget(picture, 0, Qt::AlignHCenter);
    picture->setHidden(icon.isNull());
    m_column->addWidget(m_title, 0, Qt::AlignHCenter);
    m_column->addWidget(words);

    auto* centred = new QGridLayout(this);
    centred->addLayout(m_column, 1, 1);
    for (const int edge : {0, 2}) {
        centred->setRowStretch(edge, 1);
        centred->setColumnStretch(edge, 1);
    }
}

void Placard::setTitle(const QString& title)
{
    setAccessibleName(title);
    m_title->setText(title);
}

void Placard::addButtons(const QList<QWidget*>& buttons)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addStretch();
    for (QWidget* button : buttons)
        row->addWidget(button);
    row->addStretch();
    m_column->addLayout(row);
}

void Placard::addBelow(QWidget* widget)
{
    m_column->addWidget(widget);
}

} // namespace mayfly::ui
