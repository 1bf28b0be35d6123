#include <grip3d/TypedValue.h>

#include "support/Checks.h"

namespace grip3d::test {
namespace {

std::string refusalOf(const QString& text, const ValueFormat& format = {}) {
    QString error;
    EXPECT_FALSE(format.parse(text, &error)) << text.toStdString();
    return error.toStdString();
}

TEST(TypedValue, ReadsArithmeticAndUnits) {
    const std::vector<std::pair<const char*, double>> lengths{
        {"12.5mm", 12.5}, {"12,5 MM", 12.5}, {"1/2in", 12.7}, {"2ft+3in", 685.8}, {"-2'3\"", -685.8}, {"(1+2)*3cm", 90},
        {"1cm+2", 12},    {"2+3*4", 14},     {"8/2/2", 2},    {"2--3", 5},        {"2*-3", -6},       {".5", 0.5},
        {"1e3", 1000},    {"0,125", 0.125},  {"1.000", 1},    {" 1m * 50% ", 500}};
    for (const auto& [text, value] : lengths)
        EXPECT_DOUBLE_EQ(ValueFormat().parse(text).value_or(qQNaN()), value) << text;
    EXPECT_EQ((ValueFormat{Quantity::Length, Inches}.parse("2ft")), 24);
    EXPECT_DOUBLE_EQ(ValueFormat{Quantity::Angle}.parse("0.5Rad").value(), 0.5 / degree);
    EXPECT_EQ(ValueFormat{Quantity::Factor}.parse("50%"), 0.5);
}

TEST(TypedValue, NamesWhyItRefuses) {
    const std::vector<std::pair<QString, const char*>> cases{{"", "unfinished"},
                                                             {"(1", "unfinished"},
                                                             {"2*", "unfinished"},
                                                             {"1)", "Unexpected"},
                                                             {"1 2", "Unexpected"},
                                                             {"1/0", "not finite"},
                                                             {"1/(1/0)", "not finite"},
                                                             {"1e999", "not finite"},
                                                             {"1e13", "too large"},
                                                             {"1,000.5", "decimal mark"},
                                                             {"2mm*3mm", "Units"},
                                                             {"3deg", "angle"},
                                                             {"50%", "percentage"},
                                                             {"2yd", "Unknown unit"},
                                                             {QString(201, u'1'), "longer"},
                                                             {QString(17, u'(') + "1" + QString(17, u')'), "nested"}};
    for (const auto& [text, cause] : cases)
        EXPECT_THAT(refusalOf(text), testing::HasSubstr(cause)) << text.toStdString();
}

TEST(TypedValue, OnlyTheLocalesThousandsMarkIsAmbiguous) {
    const ValueFormat german{Quantity::Length, Millimeters, QLocale(QLocale::German)};
    EXPECT_THAT(refusalOf("1,000"), testing::HasSubstr("ambiguous"));
    EXPECT_THAT(refusalOf("1.000", german), testing::HasSubstr("ambiguous"));
    EXPECT_EQ(german.parse("1,000"), 1);
    EXPECT_EQ(german.parse("1.5"), 1.5);
}

std::pair<QString, double> randomExpression(Dice& dice, int depth) {
    if (depth == 0) {
        const double value = (1 + dice.below(40)) / 4.0;
        return {QString::number(value).replace(u'.', dice.oneIn(2) ? u',' : u'.'), value};
    }
    const auto [leftText, left] = randomExpression(dice, dice.below(depth));
    const auto [rightText, right] = randomExpression(dice, dice.below(depth));
    const int operation = dice.below(right == 0 ? 3 : 4);
    return {"(" + leftText + "+-*/"[operation] + rightText + ")",
            std::array{left + right, left - right, left * right, left / right}[operation]};
}

TEST(TypedValue, AgreesWithRandomExpressionsAndReadsWhatItWrites) {
    Dice dice(12);
    for (int i = 0; i < 2000; ++i) {
        const auto [text, value] = randomExpression(dice, 4);
        const ValueFormat format{Quantity(i % 3), LengthUnit(i % 5),
                                 QLocale(i % 2 ? QLocale::German : QLocale::English)};
        ASSERT_DOUBLE_EQ(format.parse(text).value(), value) << text.toStdString();
        ASSERT_NEAR(format.parse(format.format(value, 6)).value(), value, 1e-6);
    }
}

TEST(TypedValue, RandomTextGivesAFiniteValueOrACause) {
    const QString letters = QStringLiteral("0123456789..,,++--**//(())eEmmcinftrad%°\"' ٣\u202f") + QChar();
    Dice dice(13);
    int accepted = 0;
    for (int i = 0; i < 100'000; ++i) {
        QString text;
        for (int length = dice.below(12); length > 0; --length)
            text += letters[dice.below(letters.size())];
        QString error;
        const std::optional<double> value = ValueFormat{Quantity(i % 3)}.parse(text, &error);
        ASSERT_EQ(value.has_value(), error.isEmpty());
        ASSERT_TRUE(std::isfinite(value.value_or(0)));
        accepted += value ? 1 : 0;
    }
    EXPECT_GT(accepted, 1000);
}

}  // namespace
}  // namespace grip3d::test
