#include <grip3d/TypedValue.h>

#include "interaction/values/Units.h"

#include <QCoreApplication>

namespace grip3d {
namespace {

// A recursive-descent parser. The first error discards the remaining input, so the recursion unwinds by itself.
class ValueParser {
    Q_DECLARE_TR_FUNCTIONS(grip3d::ValueFormat)

public:
    ValueParser(const ValueFormat& format, QStringView text) : m_format(format), m_rest(text) {}

    double run() {
        if (m_rest.size() > ValueFormat::maxLength)
            fail(tr("The value is longer than %1 characters").arg(ValueFormat::maxLength));
        const double value = sum(0).number;
        if (!next().isNull())
            failAtNext();
        if (!std::isfinite(value))
            fail(tr("The value is not finite"));
        if (std::abs(value) > 1e12)
            fail(tr("The value is too large"));
        return value;
    }
    const QString& error() const { return m_error; }

private:
    struct Term {
        double number = 0;
        bool hasUnit = false;
        bool isPercentage = false;
    };

    void fail(const QString& cause) {
        if (m_error.isEmpty())
            m_error = cause;
        m_rest = {};
    }
    void failAtNext() { fail(next().isNull() ? tr("The value is unfinished") : tr("Unexpected “%1”").arg(next())); }
    QChar next() {
        m_rest = m_rest.trimmed();
        return m_rest.isEmpty() ? QChar() : m_rest.front().isNull() ? QChar::ReplacementCharacter : m_rest.front();
    }
    bool take(QStringView anyOf) {
        const bool found = anyOf.contains(next());
        m_rest = m_rest.mid(found ? 1 : 0);
        return found;
    }
    template <typename Predicate>
    QStringView takeWhile(Predicate belongs) {
        const qsizetype count = std::find_if_not(m_rest.begin(), m_rest.end(), belongs) - m_rest.begin();
        return std::exchange(m_rest, m_rest.mid(count)).left(count);
    }
    static bool isOfNumber(QChar letter) { return letter.isDigit() || letter == u'.' || letter == u','; }

    double sign() {
        double result = 1;
        for (bool minus = false; (minus = take(u"-−")) || take(u"+");)
            result = minus ? -result : result;
        return result;
    }

    Term sum(int depth) {
        Term total;
        do {
            const double direction = sign();
            Term term;
            // Parts with units may follow each other, as in 2ft3in.
            do {
                term = product(depth);
                if (depth == 0 && term.isPercentage && m_format.quantity != Quantity::Factor)
                    fail(tr("A percentage alone is only for scaling"));
                total = {total.number + direction * term.number, total.hasUnit || term.hasUnit,
                         total.isPercentage || term.isPercentage};
            } while (term.hasUnit && next().isDigit());
        } while (QStringView(u"+-−").contains(next()));
        return total;
    }

    Term product(int depth) {
        Term result{1, false, true};
        const Unit* unit = nullptr;
        for (bool divides = false;;) {
            const double direction = sign();
            Term factor = operand(depth);
            const Unit* suffix = takeUnit();
            if (suffix && suffix->quantity == Quantity::Factor) {
                factor = {factor.number / 100, factor.hasUnit, true};
                suffix = nullptr;
            }
            if (int(result.hasUnit) + int(factor.hasUnit) + int(suffix != nullptr) > 1 || (divides && factor.hasUnit))
                fail(tr("Units cannot be multiplied or divided"));
            unit = suffix ? suffix : unit;
            result = {direction * (divides ? result.number / factor.number : result.number * factor.number),
                      result.hasUnit || factor.hasUnit || suffix,
                      result.isPercentage && factor.isPercentage && !suffix};
            if (!std::isfinite(result.number))
                fail(tr("The value is not finite"));
            divides = take(u"/");
            if (!divides && !take(u"*×"))
                break;
        }
        if (const double own = m_format.quantity == Quantity::Length ? unitFor(m_format.unit).size : 1;
            unit && unit->size != own)
            result.number = result.number * unit->size / own;
        return result;
    }

    Term operand(int depth) {
        if (!take(u"("))
            return {number()};
        if (depth == ValueFormat::maxNesting) {
            fail(tr("Brackets are nested more than %1 deep").arg(ValueFormat::maxNesting));
            return {};
        }
        const Term inner = sum(depth + 1);
        if (!take(u")"))
            failAtNext();
        return inner;
    }

    double number() {
        if (!isOfNumber(next())) {
            failAtNext();
            return 0;
        }
        const QStringView written = takeWhile(isOfNumber);
        QByteArray plain;
        for (const QChar letter : written)
            plain += letter.isDigit() ? char('0' + letter.digitValue()) : '.';
        const qsizetype mark = plain.indexOf('.');
        if (plain.count('.') > 1)
            fail(tr("“%1” has more than one decimal mark").arg(written));
        else if (plain == ".")
            fail(tr("The value is unfinished"));
        else if (mark >= 1 && mark <= 3 && plain[0] != '0' && plain.size() == mark + 4 &&
                 written.mid(mark, 1) == m_format.locale.groupSeparator())
            fail(tr("“%1” is ambiguous: type %2 or %3")
                     .arg(written, written.toString().remove(mark, 1),
                          written.toString().replace(mark, 1, m_format.locale.decimalPoint())));
        if (m_rest.startsWith(u'e', Qt::CaseInsensitive)) {
            m_rest = m_rest.mid(1);
            plain += sign() < 0 ? "e-" : "e";
            const QStringView exponent = takeWhile([](QChar letter) { return letter >= u'0' && letter <= u'9'; });
            if (exponent.isEmpty())
                failAtNext();
            plain += exponent.toLatin1();
        }
        bool fits = false;
        const double value = plain.toDouble(&fits);
        return fits || plain.contains("e-") ? value : infinity;
    }

    const Unit* takeUnit() {
        const QStringView before = m_rest.trimmed();
        const QStringView name =
            take(u"%°\"'") ? before.left(1) : takeWhile([](QChar letter) { return letter.isLetter(); });
        if (name.isEmpty())
            return nullptr;
        for (const Unit& unit : units) {
            if (unit.name.compare(name, Qt::CaseInsensitive) != 0)
                continue;
            if (unit.quantity != m_format.quantity && unit.quantity != Quantity::Factor)
                fail((unit.quantity == Quantity::Length ? tr("“%1” is a length, which does not fit here")
                                                        : tr("“%1” is an angle, which does not fit here"))
                         .arg(name));
            return &unit;
        }
        fail(tr("Unknown unit “%1”").arg(name));
        return nullptr;
    }

    const ValueFormat& m_format;
    QStringView m_rest;
    QString m_error;
};

}  // namespace

std::optional<double> ValueFormat::parse(const QString& text, QString* error) const {
    ValueParser parser(*this, text);
    const double value = parser.run();
    if (error)
        *error = parser.error();
    return parser.error().isEmpty() ? std::optional(value) : std::nullopt;
}

QString ValueFormat::format(double value, int decimals) const {
    QString text = QString::number(value, 'f', decimals);
    while (text.contains(u'.') && (text.endsWith(u'0') || text.endsWith(u'.')))
        text.chop(1);
    if (text == u"-0")
        text = QStringLiteral("0");
    if (locale.decimalPoint() == u",")
        text.replace(u'.', u',');
    if (quantity == Quantity::Length)
        return text + u' ' + unitFor(unit).name.toString();
    return quantity == Quantity::Angle ? text + u'°' : text;
}

}  // namespace grip3d
