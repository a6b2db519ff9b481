#pragma once

#include "core/records/fields.h"

#include <QWidget>

class QFormLayout;
class QLineEdit;

namespace trunnion {

/// Shows and edits any record, by its fields. Each editor is named by its path, such as "parts/0/name".
class RecordForm : public QWidget {
    Q_OBJECT

public:
    explicit RecordForm(QWidget* parent = nullptr);

    /// `commit` is given a changed copy. If it returns false, the form goes back to `record`.
    template <class T>
    void display(const T& record, std::function<bool(const T&)> commit) {
        const auto draft = std::make_shared<T>(record);
        adopt({[draft] { return fieldsOf(*draft); },
               [draft, record, commit = std::move(commit)] {
                   if (!commit(T(*draft)))
                       *draft = record;
               }});
    }
    void clear() { adopt({}); }

    /// The ids that a field which names a definition offers. May be empty.
    std::function<std::vector<std::string>(Reference)> offers;
    /// Asks the user for a picture. A record with an image needs it.
    std::function<std::optional<GreyImage>()> askPicture;

private:
    struct Source {
        std::function<Fields()> fields;
        std::function<void()> commit;
    };
    /// The positions that lead to a field, through groups and lists.
    using Route = std::vector<std::size_t>;
    struct Row {
        Route route;
        QString name;
        Field field;
    };

    void adopt(Source source);
    void refresh();
    void collect(const Field& field, const Route& route, const QString& name, std::vector<Row>& rows) const;
    void change(const Route& route, const std::function<void(const Field&)>& how);
    void addRow(const Row& row, bool listed, QFormLayout& form);
    [[nodiscard]] QWidget* editorOf(const Row& row);
    void addOffers(QLineEdit& entry, const Row& row);
    [[nodiscard]] QWidget* vectorEditor(const Row& row);
    [[nodiscard]] QWidget* imageEditor(const Row& row);
    [[nodiscard]] QWidget* listEditor(const Row& row);

    Source source_;
    QWidget* body_ = nullptr;
    QStringList names_;
    std::vector<std::function<void(const Field&)>> showers_; ///< One for each row.
};

} // namespace trunnion
