#include "ui/PolicyInWords.h"

#include "policy/Description.h"
#include "ui/Controls.h"
#include "ui/Theme.h"

#include <QGridLayout>

namespace mayfly::ui {
namespace {

void addSentences(QGridLayout* grid, const QString& heading, const QIcon& bullet,
                  const std::vector<std::string>& endings)
{
    QLabel* caption = plainLabel("caption", heading, Emphasis::Strong);
    caption->setContentsMargins(0, grid->isEmpty() ? 0 : 10, 0, 0);
    grid->addWidget(caption, grid->rowCount(), 0, 1, 2);
    for (const std::string& ending : endings) {
        auto* shape = new Glyph(16);
        shape->setIcon(bullet);
        const int row = grid->rowCount();
        grid->addWidget(shape, row, 0, Qt::AlignTop);
        grid->addWidget(paragraph("permission", shown(ending)), row, 1);
    }
}

} // namespace

PolicyInWords::PolicyInWords()
{
    setObjectName("policyInWords");
    setAccessibleName(tr("What a tool can and cannot do under the policy"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
}

void PolicyInWords::present(const Policy* policy)
{
    auto* sheet = new QFrame;
    sheet->setProperty("panel", true);
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins(14, 12, 14, 12);
    grid->setColumnStretch(1, 1);
    if (policy) {
        const PolicySummary summary = summarise(*policy);
        addSentences(grid, tr("Under this policy, a tool can"), theme::icon("good", Colour::Accent),
                     summary.can);
        addSentences(grid, tr("It cannot"), theme::icon("close", Colour::Muted), summary.cannot);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    setWidget(sheet);
}

} // namespace mayfly::ui
