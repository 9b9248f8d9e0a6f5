#include "evidence-viewer/FilterBar.h"

#include "ui/Controls.h"
#include "ui/Theme.h"

#include <QCompleter>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QStandardItemModel>
#include <QTreeView>

namespace mayfly::viewer {

FilterBar::FilterBar()
    : m_offers(new QStandardItemModel(0, 2, this))
    , m_completer(new QCompleter(m_offers, this))
{
    setObjectName("filterBar");
    setAccessibleName(tr("Filter"));
    setPlaceholderText(
        tr("Find runs by any word, a digest, or fields such as status:failed tool:*.py after:7d"));
    setClearButtonEnabled(true);
    addAction(ui::theme::icon("search", ui::Colour::Muted), LeadingPosition);

    auto* popup = ui::make<QTreeView>("filterOffers", tr("Suggestions"));
    m_completer->setWidget(this);
    m_completer->setPopup(popup);
    m_completer->setMaxVisibleItems(18);
    popup->setRootIsDecorated(false);
    popup->setHeaderHidden(true);
    popup->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &FilterBar::accept);

    m_pause.setSingleShot(true);
    m_pause.setInterval(150ms);
    connect(&m_pause, &QTimer::timeout, this, &FilterBar::apply);
    connect(this, &QLineEdit::returnPressed, this, &FilterBar::apply);
    connect(this, &QLineEdit::textChanged, this, &FilterBar::check);
}

void FilterBar::setFilter(const QString& filter)
{
    offer({});
    selectAll();
    insert(filter);
    apply();
}

void FilterBar::check()
{
    const std::string typed = text().toStdString();
    const auto search = runs::Search::parse(typed);
    m_mistake = search ? std::nullopt : std::optional(search.error());
    QString explanation;
    if (m_mistake) {
        const auto [begin, end] = m_mistake->place;
        explanation = tr("“%1”: %2. %3")
                          .arg(ui::shown(typed.substr(begin, std::min<size_t>(end - begin, 40))),
                               ui::worded(m_mistake->problem), ui::shown(m_mistake->suggestion));
    }
    setAccessibleDescription(explanation);
    emit mistakeChanged(explanation);
    m_pause.start();
}

void FilterBar::apply()
{
    m_pause.stop();
    if (const std::string typed = text().trimmed().toStdString();
        !m_mistake && std::exchange(m_filter, typed) != typed)
        emit filterChanged();
}

void FilterBar::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (m_completer->popup()->isVisible() && m_completer->popup()->currentIndex().isValid() &&
        (key == Qt::Key_Return || key == Qt::Key_Enter))
        return event->ignore(); // which leaves it to the completer
    if (key == Qt::Key_Down)
        return suggest();
    const auto before = std::pair(text(), cursorPosition());
    QLineEdit::keyPressEvent(event);
    if (text() != before.first && !text().left(cursorPosition()).section(u' ', -1).isEmpty())
        suggest();
    else if (std::pair(text(), cursorPosition()) != before)
        offer({});
}

void FilterBar::suggest()
{
    static const QRegularExpression unfinished(R"((?:^|\s)[-!]?(?:([a-z]+):(?:[^\s"]*,)?)?([^\s",]*)$)",
                                               QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch word = unfinished.match(text().left(cursorPosition()));
    const std::string beginning = lowerCase(word.captured(2).toStdString());
    m_completeFrom = static_cast<int>(word.capturedStart(2));
    if (const runs::Field* field = runs::fieldNamed(lowerCase(word.captured(1).toStdString())))
        return suggestValues(*field, beginning);
    Offers offers;
    for (const auto& [name, meaning] : runs::fieldMeanings()) {
        if (word.hasMatch() && word.capturedLength(1) == 0 && name.starts_with(beginning))
            offers.emplace_back(name + ":", meaning);
    }
    offer(offers);
}

void FilterBar::suggestValues(const runs::Field& field, const std::string& beginning)
{
    offer({});
    m_lookUp.start(
        [catalogue = m_catalogue, &field, beginning] {
            Offers offers;
            for (const std::string& word :
                 catalogue&& field.choices.empty() ? catalogue->wordsOf(field, beginning) : field.choices) {
                if (word.starts_with(beginning) && word != beginning && printable(word) == word)
                    offers.emplace_back(runs::condition("", word).substr(1), "");
            }
            return offers;
        },
        [this](const Offers& offers) { offer(offers); });
}

void FilterBar::offer(const Offers& offers)
{
    m_lookUp.abandon();
    m_offers->setRowCount(0);
    for (const auto& [completion, meaning] : offers) {
        auto* explanation = new QStandardItem(ui::worded(meaning));
        explanation->setForeground(ui::theme::colour(ui::Colour::Muted));
        m_offers->appendRow({new QStandardItem(ui::shown(completion)), explanation});
    }
    if (offers.empty() || !isVisible())
        m_completer->popup()->hide();
    else
        m_completer->complete();
}

void FilterBar::accept(const QString& completion)
{
    setSelection(m_completeFrom, cursorPosition() - m_completeFrom);
    insert(completion);
    if (completion.endsWith(u':'))
        suggest();
    else
        apply();
}

void FilterBar::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    if (!m_mistake)
        return;
    const QByteArray typed = text().toUtf8();
    const int origin =
        cursorRect().center().x() - fontMetrics().horizontalAdvance(text().left(cursorPosition()));
    const auto xOf = [&](size_t byte) {
        return origin +
               fontMetrics().horizontalAdvance(QString::fromUtf8(typed.left(static_cast<qsizetype>(byte))));
    };
    const int below = (height() + fontMetrics().height()) / 2 + 1;
    QPainter painter(this);
    painter.fillRect(
        QRect(QPoint(xOf(m_mistake->place.begin), below), QPoint(xOf(m_mistake->place.end), below + 1)),
        ui::theme::colour(ui::Colour::Danger));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(ui::theme::colour(ui::Colour::Danger));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
}

} // namespace mayfly::viewer
