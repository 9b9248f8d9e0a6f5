#include "policy-editor/PolicyForm.h"

#include "policy/Description.h"
#include "ui/Controls.h"
#include "ui/Layouts.h"

#include <QGridLayout>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTimer>

namespace mayfly::editor {
namespace {

QLabel* helpLabel(std::string_view text)
{
    QLabel* label = ui::plainLabel("help", ui::worded(text), ui::Emphasis::Muted);
    label->setWordWrap(true);
    return label;
}

/// Beside its field, a message need not begin with the field's key.
QString besideItsField(const PolicyRemark& remark)
{
    static const QRegularExpression inRecord(R"(^[a-z.]+\[(\d+)\]\.(.*)$)");
    const QString words = ui::worded(remark.text());
    if (const auto place = inRecord.match(words); place.hasMatch())
        return PolicyForm::tr("Entry %1: %2")
            .arg(QString::number(place.captured(1).toInt() + 1), place.captured(2));
    const QString key = ui::shown(remark.field + " ");
    if (!words.startsWith(key))
        return ui::shownAsSentence(remark.text());
    return words.mid(key.size(), 1).toUpper() + words.mid(key.size() + 1);
}

} // namespace

PolicyForm::PolicyForm(const std::vector<Aid>& aids)
    : m_sections(ui::make<QComboBox>("formSections", tr("Go to a section")))
{
    setObjectName("policyForm");
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(10);
    grid->setColumnStretch(1, 1);
    m_area = ui::scrolling("formSheet", tr("The policy's fields"), sheet);
    for (const PolicySection& section : policySections())
        addSection(grid, section, aids);
    grid->setRowStretch(grid->rowCount(), 1);

    auto* card = new QFrame;
    card->setProperty("card", true);
    auto* inside = new QVBoxLayout(card);
    inside->setContentsMargins(2, 2, 2, 2);
    inside->addWidget(m_area);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_sections, 0, Qt::AlignLeft);
    column->addWidget(card);

    connect(m_sections, &QComboBox::activated, this, [this](int index) {
        m_area->verticalScrollBar()->setValue(m_headings.at(index)->y());
        m_sections->setCurrentIndex(index); // the last few cannot reach the top
    });
    connect(m_area->verticalScrollBar(), &QScrollBar::valueChanged, this, &PolicyForm::followScrolling);
}

void PolicyForm::addSection(QGridLayout* grid, const PolicySection& section, const std::vector<Aid>& aids)
{
    QLabel* heading = ui::plainLabel("sectionTitle", ui::worded(section.title), ui::Emphasis::Strong);
    QFont larger = heading->font();
    larger.setPointSizeF(larger.pointSizeF() * 1.2);
    heading->setFont(larger);
    heading->setContentsMargins(0, m_headings.isEmpty() ? 0 : 16, 0, 0);
    m_headings << heading;
    m_sections->addItem(heading->text());
    grid->addWidget(heading, grid->rowCount(), 0, 1, 2);
    if (!section.note.empty())
        grid->addWidget(helpLabel(section.note), grid->rowCount(), 0, 1, 2);
    for (const PolicyField& field : policyFields()) {
        if (field.section == section.id)
            addField(grid, field);
    }
    for (const Aid& aid : aids) {
        if (aid.section != section.id)
            continue;
        const int line = grid->rowCount();
        grid->addWidget(lineLabel(aid.label), line, 0, Qt::AlignTop);
        grid->addWidget(aid.widget, line, 1);
    }
}

QLabel* PolicyForm::lineLabel(const QString& text) const
{
    QLabel* label = ui::plainLabel("fieldLabel", text);
    label->setFixedHeight(fontMetrics().height() * 2);
    return label;
}

void PolicyForm::addField(QGridLayout* grid, const PolicyField& field)
{
    const std::string key(field.key);
    const Row row{&field, FieldControl::make(field), new ui::NoteList((key + ".notes").c_str()),
                  ui::plainButton((key + ".giveReason").c_str(), tr("Give a Reason"))};
    m_rows.emplace(key, row);
    connect(row.control, &FieldControl::edited, this,
            [this, row] { emit edited(*row.field, row.control->value()); });
    connect(row.giveReason, &QPushButton::clicked, this, [this, row] { emit reasonWanted(*row.field); });

    QLabel* label = lineLabel(ui::worded(field.label));
    label->setToolTip(ui::plainToolTip(
        QString("%1: %2 %3").arg(ui::shown(key), ui::worded(field.help), ui::worded(field.detail))));

    // Help goes beside a narrow control, and below a wide one.
    const bool narrow = row.control->sizePolicy().horizontalPolicy() == QSizePolicy::Fixed;
    auto* input = new QBoxLayout(narrow ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    input->setSpacing(narrow ? 10 : 3);
    input->addWidget(row.control);
    input->addWidget(helpLabel(field.help), 1);
    auto* remarks = new QHBoxLayout;
    remarks->addWidget(row.notes, 1, Qt::AlignVCenter);
    remarks->addWidget(row.giveReason, 0, Qt::AlignTop);
    auto* cell = new QVBoxLayout;
    cell->setSpacing(5);
    cell->addLayout(input);
    cell->addLayout(remarks);

    const int line = grid->rowCount();
    grid->addWidget(label, line, 0, Qt::AlignTop);
    grid->addLayout(cell, line, 1);
}

void PolicyForm::followScrolling()
{
    const int top = m_area->verticalScrollBar()->value();
    const auto passed =
        std::ranges::count_if(m_headings, [&](const QWidget* heading) { return heading->y() <= top; });
    m_sections->setCurrentIndex(std::max(0, static_cast<int>(passed) - 1));
}

void PolicyForm::load(const PolicyDocument& document, bool afresh)
{
    for (const auto& [key, row] : m_rows) {
        if (afresh || row.control->value() != document.valueOf(*row.field).canonical())
            row.control->load(document);
    }
    if (afresh)
        m_area->verticalScrollBar()->setValue(0);
}

void PolicyForm::offerImages(const std::vector<InstalledImage>& images)
{
    std::vector<ChoiceControl::Option> options;
    options.reserve(images.size());
    for (const InstalledImage& image : images)
        options.push_back({image.digest, ui::worded(image.words)});
    static_cast<ChoiceControl*>(m_rows.at("image").control)->offer(options);
}

ui::Notes PolicyForm::notesOn(const PolicyField& field, const Assessment& assessment) const
{
    ui::Notes notes;
    for (const auto& [mark, remarks] : {std::pair{ui::Note::Mark::Problem, &assessment.problems},
                                        {ui::Note::Mark::Warning, &assessment.warnings}}) {
        for (const PolicyRemark& remark : *remarks) {
            if (remark.field == field.key && (notes.isEmpty() || notes.first().mark == mark))
                notes << ui::Note{mark, besideItsField(remark)};
        }
    }
    if (!notes.isEmpty() && notes.first().mark == ui::Note::Mark::Problem)
        return notes;
    for (const PolicyChange& change : assessment.changes) {
        if (change.field == field.key && change.effect == Effect::Looser)
            notes << ui::Note{
                ui::Note::Mark::Looser,
                tr("Looser than %1: %2").arg(ui::shown(assessment.baseline->name), ui::worded(change.words)),
                change.loosening ? ui::worded(inWords(*change.loosening)) : QString()};
    }
    return notes;
}

void PolicyForm::annotate(const Assessment& assessment)
{
    for (const auto& [key, row] : m_rows) {
        const ui::Notes notes = notesOn(*row.field, assessment);
        row.notes->setNotes(notes);
        row.notes->setHidden(notes.isEmpty());
        row.giveReason->setVisible(!notes.isEmpty() && notes.last().mark == ui::Note::Mark::Looser &&
                                   notes.last().detail.isEmpty());
    }
}

void PolicyForm::goTo(const std::string& key)
{
    FieldControl* control = m_rows.at(key).control;
    control->takeFocus();
    // Once the layout has made room for what was just added.
    QTimer::singleShot(50, control,
                       [this] { m_area->ensureWidgetVisible(focusWidget(), 0, m_area->height() / 3); });
}

} // namespace mayfly::editor
