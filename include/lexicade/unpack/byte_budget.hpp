#pragma once

#include "lexicade/import/sheet.hpp"

#include <cstdint>
#include <string_view>

namespace lexicade::unpacking {

using importing::Sheet;

/// A few bytes can stand for gigabytes: by compression, by a cell that repeats a million times, or
/// by one long text that every cell shares. So all that grows is counted here, before it is
/// allocated, and std::runtime_error is thrown at the limit.
class ByteBudget {
public:
    explicit ByteBudget(std::size_t limit = importing::max_unpacked_bytes) : limit_(limit) {}

    void count_unpacked(std::uint64_t bytes) { spend(unpacked_, bytes, "its text unpacks to"); }

    /// Rows and columns count from 0. Blank text is passed over, so it never lengthens a sheet.
    void set_cell(Sheet& sheet, std::uint64_t row, std::uint64_t column, std::string_view text);
    void set_facts(Sheet& sheet, std::uint64_t row, importing::RowFacts facts);

private:
    void count_kept(std::uint64_t bytes) { spend(kept_, bytes, "its rows would take"); }
    void spend(std::uint64_t& spent, std::uint64_t bytes, std::string_view what) const;

    std::size_t limit_;
    std::uint64_t unpacked_ = 0;
    std::uint64_t kept_ = 0;
};

} // namespace lexicade::unpacking
