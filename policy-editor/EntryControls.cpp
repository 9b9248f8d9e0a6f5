#include "policy-editor/EntryControls.h"

#include "policy-editor/Escapes.h"
#include "ui/Controls.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>

namespace mayfly::editor {

EntriesControl::EntriesControl(const PolicyField& field, const QString& addWords)
    : FieldControl(field)
    , m_column(new QVBoxLayout(this))
    , m_add(named(new QPushButton(addWords), "add", addWords))
{
    m_column->setContentsMargins({});
    m_column->addWidget(m_add, 0, Qt::AlignLeft);
    setFocusProxy(m_add);
    connect(m_add, &QPushButton::clicked, this,
            [this] { addRow("", json::Reader::parse("null").value())->setFocus(); });
}

QWidget* EntriesControl::addRow(const std::string& key, const json::Reader& value)
{
    auto* row = new QWidget;
    auto* grid = new QGridLayout(row);
    grid->setContentsMargins({});
    m_rows.emplace_back(row, fillRow(grid, key, value));
    row->setFocusProxy(grid->itemAt(0)->widget());

    QPushButton* remove = named(new QPushButton(tr("Remove")), "remove", tr("remove this one"));
    int firstFree = 0;
    while (grid->itemAtPosition(0, firstFree))
        ++firstFree;
    grid->addWidget(remove, 0, firstFree);
    connect(remove, &QPushButton::clicked, this, [this, row] {
        std::erase_if(m_rows, [&](const auto& each) { return each.first == row; });
        m_add->setFocus();
        row->hide();
        row->deleteLater();
        emit edited();
    });

    m_column->insertWidget(m_column->count() - 1, row);
    row->show();
    // New widgets would otherwise be the last that Tab reaches in the whole window.
    for (int index = 0; index < grid->count(); ++index) {
        QWidget* widget = grid->itemAt(index)->widget();
        setTabOrder(m_add, widget);
        setTabOrder(widget, m_add);
    }
    return row;
}

void EntriesControl::load(const PolicyDocument& document)
{
    for (const auto& [row, reader] : std::exchange(m_rows, {})) {
        row->setParent(nullptr);
        row->deleteLater(); // the key that asked for an undo may have been pressed in it
    }
    const json::Reader written = document.valueOf(m_field);
    if (partsOf(m_field).empty()) {
        for (const auto& [key, value] : written.members().value_or(std::map<std::string, json::Reader>()))
            addRow(key, value);
    } else {
        for (const json::Reader& record : written.elements().value_or(std::vector<json::Reader>()))
            addRow("", record);
    }
}

std::string EntriesControl::value() const
{
    std::vector<json::Verbatim> records;
    std::map<std::string, json::Verbatim> entries;
    const bool isList = !partsOf(m_field).empty();
    for (const auto& [row, read] : m_rows) {
        if (std::optional<Entry> entry = read(); entry && isList) {
            records.push_back({entry->second});
        } else if (entry) {
            // JSON cannot hold a key twice. This keeps both values, under a key that is pointed out as wrong.
            while (entries.contains(entry->first))
                entry->first += " (again)";
            entries[entry->first] = {entry->second};
        }
    }
    return isList ? json::encode(records) : json::encode(entries);
}

void EntriesControl::takeFocus()
{
    const QList<QLineEdit*> lines = findChildren<QLineEdit*>();
    const auto blank = std::ranges::find(lines, QString(), &QLineEdit::text);
    (blank == lines.end() ? static_cast<QWidget*>(m_add) : *blank)->setFocus();
}

VariablesControl::VariablesControl(const PolicyField& field)
    : EntriesControl(field, tr("Add a Variable"))
{
}

EntriesControl::RowReader VariablesControl::fillRow(QGridLayout* row, const std::string& key,
                                                    const json::Reader& value)
{
    QLineEdit* name = makeLine("name", tr("name"));
    QLineEdit* text = makeLine("value", tr("value"));
    name->setPlaceholderText(tr("Name"));
    name->setText(toEditable(key));
    text->setText(editableText(value));
    for (QLineEdit* line : {name, text})
        line->setCursorPosition(0);
    row->addWidget(name, 0, 0);
    row->addWidget(text, 0, 1);
    return [name, text]() -> std::optional<Entry> {
        if (name->text().isEmpty() && text->text().isEmpty())
            return std::nullopt;
        return Entry{fromEditable(name->text()), json::encode(fromEditable(text->text()))};
    };
}

LooseningsControl::LooseningsControl(const PolicyField& field)
    : EntriesControl(field, tr("Add a Loosening"))
{
}

EntriesControl::RowReader LooseningsControl::fillRow(QGridLayout* row, const std::string& key,
                                                     const json::Reader& value)
{
    QComboBox* subject = makeDropDown("field", tr("field"));
    for (const std::string& each : loosenableKeys())
        subject->addItem(ui::worded(fieldAt(each)->label), toEditable(each));
    select(subject, toEditable(key), key.empty() ? tr("Choose a field") : toEditable(key));
    row->addWidget(subject, 0, 1, 1, 3);

    const auto lineFor = [&](const char* part, const QString& words) {
        QLineEdit* line = makeLine(QLatin1String(part), words);

        if (const auto written = value.find(part))
            line->setText(editableText(*written));
        line->setCursorPosition(0);
        return line;
    };
    QLineEdit* reason = lineFor("reason", tr("Reason"));
    QLineEdit* owner = lineFor("owner", tr("Owner"));
    QLineEdit* review = lineFor("review", tr("Review on"));
    review->setPlaceholderText(tr("YYYY-MM-DD"));
    row->addWidget(reason, 1, 1, 1, 4);
    row->addWidget(owner, 2, 1);
    row->addWidget(review, 2, 3, 1, 2);
    const auto caption = [&](const QString& words, int line, int column) {
        row->addWidget(ui::plainLabel("caption", words, ui::Emphasis::Muted), line, column);
    };
    caption(tr("Field"), 0, 0);
    caption(tr("Reason"), 1, 0);
    caption(tr("Owner"), 2, 0);
    caption(tr("Review on"), 2, 2);
    row->setColumnStretch(1, 3);
    row->setColumnStretch(3, 1);
    row->setContentsMargins(0, 0, 0, 10);

    return [=]() -> std::optional<Entry> {
        const QString field = subject->currentData().toString();
        if ((field + owner->text() + reason->text() + review->text()).isEmpty())
            return std::nullopt;
        Loosening loosening{fromEditable(owner->text()), fromEditable(reason->text())};
        if (!review->text().isEmpty())
            loosening.review = fromEditable(review->text());
        return Entry{fromEditable(field), json::encode(loosening)};
    };
}

RecordsControl::RecordsControl(const PolicyField& field, const QString& addWords)
    : EntriesControl(field, addWords)
{
}

std::pair<QWidget*, RecordsControl::PartReader> RecordsControl::inputFor(const field::Part& part,
                                                                         const json::Reader& value)
{
    if (std::holds_alternative<field::Switch>(part.kind)) {
        QCheckBox* box = named(new QCheckBox, ui::shown(part.key), ui::worded(part.label));
        box->setChecked(value.boolean().value_or(false));
        connect(box, &QCheckBox::clicked, this, &FieldControl::edited);
        return {box, [box] { return json::encode(box->isChecked()); }};
    }
    QLineEdit* line = makeLine(ui::shown(part.key), ui::worded(part.label));
    line->setText(editableText(value));
    line->setCursorPosition(0);
    const auto* text = std::get_if<field::Text>(&part.kind);
    if (text && text->form == &field::moment)
        line->setPlaceholderText(tr("YYYY-MM-DD"));
    return {line, [line, text] {
                const std::string typed = fromEditable(line->text());
                const auto number = parseInteger(trimmed(typed));
                return number && !text ? json::encode(*number) : json::encode(typed);
            }};
}

EntriesControl::RowReader RecordsControl::fillRow(QGridLayout* row, const std::string&,
                                                  const json::Reader& value)
{
    std::vector<std::pair<const field::Part*, PartReader>> readers;
    int halves = 0;
    for (const field::Part& part : partsOf(m_field)) {
        const json::Reader usual = json::Reader::parse(part.usual.empty() ? "null" : part.usual).value();
        const auto [input, read] = inputFor(part, value.find(std::string(part.key)).value_or(usual));
        input->setToolTip(ui::plainToolTip(ui::worded(part.help)));
        // A line has two halves. The first line leaves room for the button that removes the record.
        const int line = halves / 2;
        const int column = halves % 2 * 2;
        const int end = !part.isLong && column == 0 ? 2 : line == 0 ? 4 : 5;
        row->addWidget(input, line, column + 1, 1, end - column - 1);
        row->addWidget(ui::plainLabel("caption", ui::worded(part.label), ui::Emphasis::Muted), line, column);
        halves += part.isLong ? 2 : 1;
        readers.emplace_back(&part, read);
    }
    row->setColumnStretch(1, 3);
    row->setColumnStretch(3, 1);
    row->setContentsMargins(0, 0, 0, 10);

    return [readers]() -> std::optional<Entry> {
        std::map<std::string, json::Verbatim> record;
        bool isBlank = true;
        for (const auto& [part, read] : readers) {
            const std::string& written = (record[std::string(part->key)] = {read()}).text;
            isBlank = isBlank && (written == part->usual || written == R"("")");
        }
        return isBlank ? std::nullopt : std::optional(Entry{"", json::encode(record)});
    };
}

} // namespace mayfly::editor
