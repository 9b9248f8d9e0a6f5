#pragma once

#include "mcp/Exchange.h"
#include "ui/Controls.h"

#include <QSplitter>

class QTreeView;

namespace mayfly::ui {

class BytesView;

/// Each line that was said to and by an MCP server, and the bytes of the chosen one.
class ExchangeView : public QSplitter {
    Q_OBJECT

public:
    ExchangeView();

    /// Null clears it.
    void present(std::shared_ptr<const mcp::Exchange> exchange);

private:
    class Lines;

    Lines* m_lines;
    QTreeView* m_table;
    BytesView* m_bytes;
};

} // namespace mayfly::ui
