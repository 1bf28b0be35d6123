#pragma once

#include <grip3d/Export.h>
#include <grip3d/Import.h>

#include <gtest/gtest.h>

#include <QDataStream>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace grip3d::files {

// Each sample is the same rectangle, 2.5 by 1.5, of two triangles.
inline const QByteArray textStl =
    "solid plate\n"
    "facet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 2.5 0 0\nvertex 2.5 1.5 0\nendloop\nendfacet\n"
    "facet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 2.5 1.5 0\nvertex 0 1.5 0\nendloop\nendfacet\n"
    "endsolid plate\n";
inline const QByteArray objVertices = "v 0 0 0\nv 2.5 0 0\nv 2.5 1.5 0\nv 0 1.5 0\n";
inline const QByteArray textObj = objVertices + "f 1 2 3 4\n";
inline const QByteArray plyElements =
    "element vertex 4\nproperty float x\nproperty float y\nproperty float z\n"
    "element face 1\nproperty list int int vertex_indices\nend_header\n";
inline const QByteArray textPly =
    "ply\nformat ascii 1.0\n" + plyElements + "0 0 0\n2.5 0 0\n2.5 1.5 0\n0 1.5 0\n4 0 1 2 3\n";

template <typename Number>
QByteArray packed(std::initializer_list<Number> numbers, QDataStream::ByteOrder order = QDataStream::LittleEndian) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(order);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    for (const Number number : numbers)
        stream << number;
    return bytes;
}

inline QByteArray packedCorners(QDataStream::ByteOrder order = QDataStream::LittleEndian) {
    return packed<float>({0, 0, 0, 2.5, 0, 0, 2.5, 1.5, 0, 0, 1.5, 0}, order);
}

inline QByteArray binaryStl(const QByteArray& title = "", quint32 count = 2) {
    const QByteArray spare(2, '\0');
    return title.leftJustified(80, ' ') + packed({count}) + packed<float>({0, 0, 1, 0, 0, 0, 2.5, 0, 0, 2.5, 1.5, 0}) +
           spare + packed<float>({0, 0, 1, 0, 0, 0, 2.5, 1.5, 0, 0, 1.5, 0}) + spare;
}

inline QByteArray binaryPly(QDataStream::ByteOrder order = QDataStream::LittleEndian) {
    const QByteArray format = order == QDataStream::LittleEndian ? "binary_little_endian" : "binary_big_endian";
    return "ply\nformat " + format + " 1.0\n" + plyElements + packedCorners(order) + packed({4, 0, 1, 2, 3}, order);
}

inline QByteArray gltfBuffer() {
    return packedCorners() + packed<quint16>({0, 1, 2, 0, 2, 3});
}

// The rectangle as mesh 0, with the top-level members in `changes` replaced. Quotes may be single.
inline QByteArray textGltf(const QByteArray& changes = "") {
    const auto parse = [](QByteArray members) {
        QJsonParseError error;
        const QJsonDocument document = QJsonDocument::fromJson('{' + members.replace('\'', '"') + '}', &error);
        EXPECT_EQ(error.error, QJsonParseError::NoError);
        return document.object();
    };
    QJsonObject root = parse(
        "'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0}],"
        "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'indices': 1}]}],"
        "'accessors': [{'bufferView': 0, 'componentType': 5126, 'type': 'VEC3', 'count': 4},"
        "              {'bufferView': 1, 'componentType': 5123, 'type': 'SCALAR', 'count': 6}],"
        "'bufferViews': [{'buffer': 0, 'byteLength': 48}, {'buffer': 0, 'byteOffset': 48, 'byteLength': 12}],"
        "'buffers': [{'byteLength': 60, 'uri': 'data:application/octet-stream;base64," +
        gltfBuffer().toBase64() + "'}]");
    const QJsonObject changed = parse(changes);
    for (const QString& key : changed.keys())
        root[key] = changed[key];
    return QJsonDocument(root).toJson(QJsonDocument::Compact);
}

inline QByteArray binaryGltf() {
    QByteArray json = textGltf("'buffers': [{'byteLength': 60}]");
    json.append(-json.size() & 3, ' ');
    const auto size = quint32(json.size());
    return "glTF" + packed<quint32>({2, size + 88, size}) + "JSON" + json + packed<quint32>({60}) +
           QByteArray("BIN", 4) + gltfBuffer();
}

struct Sample {
    QString name;
    QByteArray bytes;
};

inline QList<Sample> textSamples() {
    return {{"text.stl", textStl}, {"text.obj", textObj}, {"text.ply", textPly}, {"text.gltf", textGltf()}};
}

inline QList<Sample> allSamples() {
    return textSamples() +
           QList<Sample>{{"binary.stl", binaryStl()}, {"binary.ply", binaryPly()}, {"binary.glb", binaryGltf()}};
}

inline QByteArray replaced(QByteArray text, const QByteArray& before, const QByteArray& after) {
    return text.replace(before, after);
}

inline testing::AssertionResult isRectangle(const Model& model) {
    const Eigen::Vector3d size = model.bounds().sizes();
    if (model.triangleCount() == 2 && size.isApprox(Eigen::Vector3d(2.5, 1.5, 0), 1e-6))
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << model.triangleCount() << " triangles, size " << size.transpose();
}

inline testing::AssertionResult mentions(const QString& message, const char* words) {
    if (message.contains(QString::fromUtf8(words)))
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << "no \"" << words << "\" in \"" << message.toStdString() << '"';
}

inline QStringList namesOf(const Model& model) {
    QStringList names;
    for (const Model::Part& part : model.parts())
        names << part.name;
    return names;
}

// A test with a folder of its own.
class FolderTest : public testing::Test {
protected:
    QString pathOf(const QString& name) const { return m_folder.filePath(name); }

    QString write(const QString& name, const QByteArray& bytes) const {
        QFile::remove(pathOf(name));  // some file systems flush a file that is overwritten, which is slow
        QFile file(pathOf(name));
        EXPECT_TRUE(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
        return file.fileName();
    }

    QByteArray read(const QString& name) const {
        QFile file(pathOf(name));
        EXPECT_TRUE(file.open(QIODevice::ReadOnly));
        return file.readAll();
    }

    // Throws, and so ends the test, if the file is refused.
    static Model open(const QString& path) {
        QString error = "stale";
        const std::optional<Model> model = loadModel(path, &error);
        EXPECT_EQ(error.toStdString(), "");
        return model.value();
    }

    Model load(const QString& name, const QByteArray& bytes) const { return open(write(name, bytes)); }

    QString refusal(const QString& name, const QByteArray& bytes) const {
        QString error;
        EXPECT_FALSE(loadModel(write(name, bytes), &error)) << name.toStdString();
        return error;
    }

private:
    QTemporaryDir m_folder;
};

}  // namespace grip3d::files
