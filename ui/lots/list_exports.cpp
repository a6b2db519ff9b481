#include "ui/lots/list_exports.h"

#include "core/lots/bricklink.h"
#include "core/lots/list_files.h"
#include "ui/lots/stock_files.h"

namespace trunnion {

Result<Bill> billFor(ExportJob& job) {
    constexpr std::size_t mostRemarks = 10;
    const Catalog& catalog = job.document.catalog();
    const bool named = !job.options.myParts.empty();
    Result<StockReading> reading =
        named ? readStockFile(QFileInfo(job.options.myParts).filePath(), catalog) : readKeptStock(catalog);
    if (!reading && (named || job.options.toBuy))
        return refuse(reading.error());
    // A plain list only misses its prices.
    if (!reading)
        reading = StockReading{.skipped = {reading.error()}};
    const std::vector<Text>& skipped = reading->skipped;
    std::copy_n(skipped.begin(), std::min(skipped.size(), mostRemarks), std::back_inserter(job.remarks));
    if (skipped.size() > mostRemarks)
        job.remarks.push_back(
            Text::tr("%n more row(s) could not be read.", nullptr, static_cast<int>(skipped.size() - mostRemarks)));
    Bill bill = billOf(job.document, reading->stock);
    return job.options.toBuy ? shortageOf(bill) : std::move(bill);
}

Result<> exportPartsCsv(ExportJob& job, Output& output) {
    return billFor(job).and_then([&](const Bill& bill) { return output.write(billAsCsv(bill)); });
}

Result<> exportBrickLink(ExportJob& job, Output& output) {
    return billFor(job)
        .and_then([&](const Bill& bill) { return billAsWantedList(job.document.catalog(), bill); })
        .and_then([&](const WantedList& list) {
            std::ranges::copy(list.remarks, std::back_inserter(job.remarks));
            return output.write(list.xml);
        });
}

} // namespace trunnion
