#include "policy-editor/ImageDetails.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QShortcut>
#include <QTreeWidget>

namespace mayfly::editor {

ImageDetails::ImageDetails()
    : m_facts(ui::make<QTreeWidget>("imageFacts", tr("Facts about the image")))
    , m_filter(ui::make<QLineEdit>("packageFilter", tr("Find a package")))
    , m_packages(ui::make<QTreeWidget>("imagePackages", tr("Packages of the image")))
{
    m_facts->setColumnCount(2);
    m_facts->setHeaderHidden(true);
    m_facts->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_packages->setHeaderLabels({tr("Package"), tr("Version"), tr("Security update")});
    m_packages->header()->setSectionResizeMode(QHeaderView::Stretch);
    for (QTreeWidget* list : {m_facts, m_packages}) {
        list->setRootIsDecorated(false);
        list->setUniformRowHeights(true);
    }
    m_filter->setPlaceholderText(m_filter->accessibleName());
    m_filter->setClearButtonEnabled(true);

    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(10);
    grid->addWidget(m_facts, 0, 0, 2, 1);
    grid->addWidget(m_filter, 0, 1);
    grid->addWidget(m_count, 0, 2);
    grid->addWidget(m_packages, 1, 1, 1, 2);
    grid->setColumnStretch(0, 5);
    grid->setColumnStretch(1, 4);
    grid->setColumnStretch(2, 1);
    m_count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_caveat);
    column->addLayout(grid, 1);

    connect(m_filter, &QLineEdit::textChanged, this, &ImageDetails::applyFilter);
    connect(find, &QAction::triggered, m_filter, qOverload<>(&QWidget::setFocus));
    connect(new QShortcut(Qt::Key_Escape, m_filter, nullptr, nullptr, Qt::WidgetShortcut),
            &QShortcut::activated, m_filter, &QLineEdit::clear);
}

void ImageDetails::present(const api::ImageStatus& image, const std::vector<SecurityUpdate>* updates)
{
    const ImageDescription description = image.description.value_or(ImageDescription());
    if (image.problem)
        m_caveat->tell(tr("No run can use it"), *image.problem);
    else if (!description.shortcomings().empty())
        m_caveat->tell(ui::Tone::Caution, tr("Not for every tool"), ui::worded(description.shortcomings()));
    else
        m_caveat->hide();
    listFacts(image);
    listPackages(description, updates);
}

void ImageDetails::listFacts(const api::ImageStatus& image)
{
    m_facts->clear();
    const auto add = [this](const QString& label, std::string_view text) {
        if (text.empty())
            return;
        auto* row = new QTreeWidgetItem(m_facts, {label, ui::shown(text)});
        row->setToolTip(1, ui::plainToolTip(row->text(1)));
    };
    std::vector<std::string> policies;
    for (const api::PinningPolicy& policy : image.policies)
        policies.push_back(fmt::format("{} v{}", policy.name, policy.version));
    if (const auto& description = image.description) {
        std::vector<std::string> interpreters;
        for (const auto& [name, path] : description->interpreters)
            interpreters.push_back(name);
        const QString made = ui::shownDate(ui::dateTimeOf(description->builtAt), "HH:mm");
        add(tr("System"), description->system.inWords());
        add(tr("Interpreters"), join(interpreters));
        add(tr("Extra packages"), join(description->extraPackages));
        add(description->container ? tr("Imported") : tr("Built"), tr("%1 UTC").arg(made).toStdString());
        if (description->container) {
            add(tr("From"), description->container->file);
            add(tr("Kernel of"), shortDigest(description->container->kernelImage));
        }
        add(tr("Replaces"), shortDigest(description->replaces.value_or("")));
    }
    add(tr("Pinned by"), join(policies));
    add(tr("Size"), ui::shownSize(image.bytes).toStdString());
    add(tr("Signer"), image.signerName.value_or(""));
    add(tr("Signer's key"), image.signer.value_or(""));
    add(tr("Digest"), image.digest);
}

void ImageDetails::listPackages(const ImageDescription& image, const std::vector<SecurityUpdate>* updates)
{
    std::map<std::string, std::string> fixes;
    for (const SecurityUpdate& update : updates ? *updates : std::vector<SecurityUpdate>())
        fixes[update.package] = update.fixed;
    QList<QTreeWidgetItem*> pending;
    QList<QTreeWidgetItem*> others;
    for (const auto& [name, version] : image.packages) {
        auto* row = new QTreeWidgetItem({ui::shown(name), ui::shown(version)});
        if (fixes.contains(name)) {
            row->setText(2, ui::shown(fixes[name]));
            row->setIcon(2, ui::theme::icon(ui::Tone::Caution));
        }
        (fixes.contains(name) ? pending : others) << row;
    }
    m_packages->clear();
    m_packages->addTopLevelItems(pending + others);
    m_packages->setColumnHidden(2, pending.isEmpty());
    applyFilter();
}

void ImageDetails::applyFilter()
{
    const int total = m_packages->topLevelItemCount();
    int matching = 0;
    for (int index = 0; index < total; ++index) {
        QTreeWidgetItem* row = m_packages->topLevelItem(index);
        const bool matches = row->text(0).contains(m_filter->text().trimmed(), Qt::CaseInsensitive);
        row->setHidden(!matches);
        matching += matches ? 1 : 0;
    }
    m_count->setText(total == 0      ? tr("It has no list of packages")
                     : matching == 0 ? tr("No package matches")
                                     : tr("%L1 of %L2 packages").arg(matching).arg(total));
}

} // namespace mayfly::editor
