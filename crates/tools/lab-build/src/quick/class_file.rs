//! Reading the constant pool of a Java class file, which names all that the class can use.
//!
//! The layout is that of section 4.4 of the Java Virtual Machine Specification.

/// Where the count of constants stands, after the magic number and the version.
const COUNT: usize = 8;

// The tags that say what kind a constant is.
const TEXT: u8 = 1;
const INTEGER: u8 = 3;
const FLOAT: u8 = 4;
const LONG: u8 = 5;
const DOUBLE: u8 = 6;
const CLASS: u8 = 7;
const STRING: u8 = 8;
const FIELD: u8 = 9;
const METHOD: u8 = 10;
const INTERFACE_METHOD: u8 = 11;
const NAME_AND_TYPE: u8 = 12;
const METHOD_HANDLE: u8 = 15;
const METHOD_TYPE: u8 = 16;
const DYNAMIC: u8 = 17;
const INVOKE_DYNAMIC: u8 = 18;

/// A class file, with the place of each of its constants.
pub(super) struct ClassFile<'a> {
    bytes: &'a [u8],
    /// Where each constant's tag is, by its number. Number 0 and the second half of a `long` have none.
    starts: Vec<Option<usize>>,
    /// Where the pool ends.
    end: usize,
}

/// A field or a method that a class uses.
pub(super) struct Member {
    /// The class that it is looked for in, such as `java/lang/System`.
    pub(super) owner: String,
    pub(super) name: String,
    /// Its type, such as `(I)V`.
    pub(super) kind: String,
    /// Where the file has the number of its owner.
    owner_place: usize,
}

impl<'a> ClassFile<'a> {
    /// Finds the constants, unless one is of a kind that is not known here.
    pub(super) fn read(bytes: &'a [u8]) -> Option<Self> {
        let mut file = Self { bytes, starts: vec![None], end: COUNT + 2 };
        while file.starts.len() < file.number_at(COUNT)? {
            let length = match *bytes.get(file.end)? {
                TEXT => 2 + file.number_at(file.end + 1)?,
                CLASS | STRING | METHOD_TYPE => 2,
                METHOD_HANDLE => 3,
                INTEGER | FLOAT | NAME_AND_TYPE | DYNAMIC | INVOKE_DYNAMIC => 4,
                FIELD | METHOD | INTERFACE_METHOD => 4,
                LONG | DOUBLE => 8,
                _ => return None,
            };
            file.starts.push(Some(file.end));
            if matches!(bytes[file.end], LONG | DOUBLE) {
                file.starts.push(None);
            }
            file.end += 1 + length;
        }
        if file.end <= bytes.len() { Some(file) } else { None }
    }

    /// Lists the fields and methods that the class uses.
    pub(super) fn members(&self) -> Option<Vec<Member>> {
        let mut members = Vec::new();
        for &start in self.starts.iter().flatten() {
            if matches!(self.bytes[start], FIELD | METHOD | INTERFACE_METHOD) {
                let class = self.follow(start + 1)?;
                let name_and_type = self.follow(start + 3)?;
                members.push(Member {
                    owner: self.text_at(self.follow(class + 1)?)?,
                    name: self.text_at(self.follow(name_and_type + 1)?)?,
                    kind: self.text_at(self.follow(name_and_type + 3)?)?,
                    owner_place: start + 1,
                });
            }
        }
        Some(members)
    }

    /// Whether `text` is among its constants, as the name of each of its own methods is.
    pub(super) fn has_text(&self, text: &str) -> bool {
        self.starts.iter().flatten().any(|&start| self.text_at(start).as_deref() == Some(text))
    }

    /// Writes the file again, with `member` looked for in the class `owner`.
    pub(super) fn with_owner(&self, member: &Member, owner: &str) -> Option<Vec<u8>> {
        let two_bytes = |number: usize| u16::try_from(number).ok().map(u16::to_be_bytes);
        let name_number = self.starts.len();
        let mut bytes = self.bytes[..self.end].to_vec();
        bytes[COUNT..][..2].copy_from_slice(&two_bytes(name_number + 2)?);
        bytes[member.owner_place..][..2].copy_from_slice(&two_bytes(name_number + 1)?);
        bytes.push(TEXT);
        bytes.extend(two_bytes(owner.len())?);
        bytes.extend(owner.as_bytes());
        bytes.push(CLASS);
        bytes.extend(two_bytes(name_number)?);
        bytes.extend(&self.bytes[self.end..]);
        Some(bytes)
    }

    /// Reads the number that is in two bytes at `place`.
    fn number_at(&self, place: usize) -> Option<usize> {
        Some(u16::from_be_bytes(*self.bytes.get(place..)?.first_chunk()?).into())
    }

    /// Finds the constant whose number is at `place`.
    fn follow(&self, place: usize) -> Option<usize> {
        *self.starts.get(self.number_at(place)?)?
    }

    /// Reads the constant at `start`, if it is a text.
    fn text_at(&self, start: usize) -> Option<String> {
        if self.bytes[start] != TEXT {
            return None;
        }
        let text = self.bytes.get(start + 3..)?.get(..self.number_at(start + 1)?)?;
        Some(String::from_utf8_lossy(text).into_owned())
    }
}
