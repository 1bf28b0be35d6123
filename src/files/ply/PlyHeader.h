#pragma once

#include "files/TextScanner.h"

#include <optional>
#include <vector>

namespace grip3d {

struct PlyHeader {
    enum class Encoding { Text, LittleEndian, BigEndian };
    enum class Type { Int8, UInt8, Int16, UInt16, Int32, UInt32, Float, Double };
    // What the reader uses a property for.
    enum Role {
        X,
        Y,
        Z,
        Red,
        Green,
        Blue,
        Alpha,
        NormalX,
        NormalY,
        NormalZ,
        U,
        V,
        From,
        To,
        Corners,
        CornerCoordinates,
        Unused
    };

    struct Property {
        Role role;
        Type type;
        std::optional<Type> lengthType;  // of a list
    };

    struct Element {
        bool has(Role role) const;
        bool is(QByteArrayView kind) const { return isKeyword(name, kind); }

        QByteArrayView name;
        qint64 count;
        std::vector<Property> properties;
    };

    // Leaves `text` at the end of the header's last line, before the line break.
    static PlyHeader read(TextScanner& text);

    Encoding encoding = Encoding::Text;
    std::vector<Element> elements;
    QString textureName;
};

}  // namespace grip3d
