#pragma once

#include "report/Report.h"

namespace mayfly::report {

/// One page that needs no other file, and can run and fetch nothing. The totals come first on it and are
/// known last, so the runs wait in temporary files.
class HtmlPage {
public:
    /// Those past this many have only their row in the list. A browser could not show them all.
    static constexpr int64_t mostInFull = 100;

    static Result<HtmlPage> begin(const Order& order);

    Status add(const Dossier& run);
    Status writeTo(int fd, const Tally& tally) const;

private:
    explicit HtmlPage(const Order& order)
        : m_order(&order)
    {
    }

    [[nodiscard]] bool listsRuns() const { return m_order->ids.size() != 1 || !m_order->filter.empty(); }
    [[nodiscard]] std::string frame(const Tally& tally) const;

    const Order* m_order;
    Fd m_rows;
    Fd m_articles;
    int64_t m_added = 0;
    int64_t m_succeeded = 0;
    int64_t m_notCleanedUp = 0;
};

} // namespace mayfly::report
