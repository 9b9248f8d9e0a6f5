#pragma once

#include "base/Fields.h"

#include <SQLiteCpp/Column.h>
#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

namespace mayfly {

struct BlobValue {
    std::string_view bytes;
};

/// A statement with its values bound. Text is never pasted into SQL.
class Query {
public:
    template <class... Values>
    Query(SQLite::Database& db, const char* sql, const Values&... values)
        : m_statement(db, sql)
    {
        again(values...);
    }

    /// Starts over with other values, which is far quicker than preparing a statement anew.
    template <class... Values>
    Query& again(const Values&... values)
    {
        m_statement.reset();
        [[maybe_unused]] int index = 0;
        (bind(++index, values), ...);
        return *this;
    }

    /// Gives the number of rows changed.
    int run() { return m_statement.exec(); }
    bool nextRow() { return m_statement.executeStep(); }
    [[nodiscard]] int64_t integer(int column) const { return m_statement.getColumn(column).getInt64(); }
    [[nodiscard]] std::string text(int column) const { return m_statement.getColumn(column).getString(); }

    [[nodiscard]] std::optional<std::string> optionalText(int column) const
    {
        return m_statement.isColumnNull(column) ? std::nullopt : std::optional(text(column));
    }

private:
    template <class Value>
    void bind(int index, const Value& value)
    {
        if constexpr (isA<Value, std::optional>)
            value ? bind(index, *value) : m_statement.bind(index);
        else if constexpr (std::is_same_v<Value, BlobValue>)
            m_statement.bind(index, value.bytes.empty() ? "" : value.bytes.data(),
                             static_cast<int>(value.bytes.size()));
        else
            m_statement.bind(index, value);
    }

    SQLite::Statement m_statement;
};

} // namespace mayfly
