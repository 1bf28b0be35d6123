#include "support/Checks.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace grip3d::test {
namespace {

const QDir projectDir(QStringLiteral(GRIP3D_SOURCE_DIR));

QString contentsOf(const QString& path) {
    QFile file(projectDir.filePath(path));
    EXPECT_TRUE(file.open(QIODevice::ReadOnly | QIODevice::Text)) << path.toStdString();
    return QString::fromUtf8(file.readAll());
}

QStringList filesIn(const QString& folder, const QStringList& patterns) {
    QStringList paths;
    for (QDirIterator each(projectDir.filePath(folder), patterns, QDir::Files, QDirIterator::Subdirectories);
         each.hasNext();)
        paths.append(projectDir.relativeFilePath(each.next()));
    return paths;
}

QStringList captures(const QString& text, const QString& pattern) {
    QStringList found;
    for (auto each = QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption).globalMatch(text);
         each.hasNext();)
        found.append(each.next().captured(1));
    return found;
}

// A folder includes only folders of a lower row.
const QMap<QString, int> rows{{"base", 0},     {"geometry", 1},    {"overlay", 2},    {"camera", 2},
                              {"model", 2},    {"scene", 3},       {"hostvalues", 4}, {"manipulation", 5},
                              {"commands", 5}, {"interaction", 6}, {"view", 7},       {"files", 8},
                              {"convert", 9},  {"render", 9},      {"widget", 10},    {"panels", 11}};
// What a folder must not include although it lies below. The linker keeps Qt Widgets and OpenGL out of Core.
const QMap<QString, QString> strangers{{"interaction", "Event"},
                                       {"manipulation", "Event"},
                                       {"render", "^(hostvalues|manipulation|interaction|view)/|Event"},
                                       {"files", "^(?!grip3d/|files/|draco/|fast_float/|sys/|Eigen/)[a-z]+/"},
                                       {"commands", "^(?!grip3d/|commands/)[a-z]+/"},
                                       {"panels", "^(?!grip3d/|commands/|panels/)[a-z]+/"}};

QMap<QString, QString> ownersOfPublicHeaders() {
    QMap<QString, QString> owners;
    for (const QString& layer : rows.keys()) {
        for (const QString& header :
             captures(contentsOf("src/" + layer + "/CMakeLists.txt").section("SOURCES", 0, 0), R"((\w+\.h))"))
            owners["grip3d/" + header] = layer;
    }
    return owners;
}

TEST(Layers, NoIncludeRunsAgainstThem) {
    const QMap<QString, QString> owners = ownersOfPublicHeaders();
    const QStringList files = filesIn("src", {"*.h", "*.cpp"}) + filesIn("include", {"*.h"});
    ASSERT_GT(files.size(), 100);
    for (const QString& file : files) {
        const bool isPublic = file.startsWith("include/");
        const QString layer = isPublic ? owners.value(file.mid(8)) : file.section(u'/', 1, 1);
        ASSERT_TRUE(rows.contains(layer)) << file.toStdString() << " belongs to no layer";
        for (const QString& included : captures(contentsOf(file), R"(#include [<"]([^>"]+)[>"])")) {
            const QString other = owners.value(included, included.section(u'/', 0, 0));
            const bool upwards = rows.contains(other) && other != layer && rows[other] >= rows[layer];
            const bool strange = strangers.contains(layer) && included.contains(QRegularExpression(strangers[layer]));
            const bool leaks = isPublic && rows.contains(included.section(u'/', 0, 0));
            EXPECT_FALSE(upwards || strange || leaks) << file.toStdString() << " includes " << included.toStdString();
        }
    }
}

TEST(Manual, ShowsOnlyCodeThatIsCompiled) {
    QString compiled;
    for (const QString& file : filesIn("examples", {"*.h", "*.cpp"}) + filesIn("tests", {"*.cpp"}))
        compiled += contentsOf(file).simplified();
    int blocks = 0;
    for (const QString& page : filesIn("docs", {"*.md"}) + QStringList{"README.md"}) {
        for (const QString& block : captures(contentsOf(page), "```cpp\n(.*?)```")) {
            EXPECT_TRUE(compiled.contains(block.simplified())) << page.toStdString() << ":\n" << block.toStdString();
            ++blocks;
        }
    }
    EXPECT_GT(blocks, 0);
}

TEST(Manual, LinksLeadToFiles) {
    for (const QString& page : filesIn("docs", {"*.md"}) + QStringList{"README.md"}) {
        const QString prose = contentsOf(page).remove(QRegularExpression("(?s)```.*?```"));
        for (const QString& link : captures(prose, R"(\w\]\((?!http)([^)#]+))"))
            EXPECT_TRUE(QFileInfo(projectDir.filePath(page)).dir().exists(link))
                << page.toStdString() << ": " << link.toStdString();
    }
}

}  // namespace
}  // namespace grip3d::test
