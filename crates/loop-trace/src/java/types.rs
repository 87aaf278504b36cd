use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Type {
    Char,
    Int,
    Long,
    Double,
    Boolean,
    String,
    Array(&'static Type),
    Scanner,
    Void,
}

/// Each widens to all those after it.
const NUMERIC: [Type; 4] = [Type::Char, Type::Int, Type::Long, Type::Double];

impl Type {
    pub(crate) fn array(self) -> Option<Self> {
        const ELEMENTS: &[Type] =
            &[Type::Char, Type::Int, Type::Long, Type::Double, Type::Boolean, Type::String];
        ELEMENTS.iter().find(|&&element| element == self).map(Self::Array)
    }

    pub(crate) fn is_numeric(self) -> bool {
        NUMERIC.contains(&self)
    }

    pub(crate) fn is_integral(self) -> bool {
        matches!(self, Self::Char | Self::Int | Self::Long)
    }

    /// Whether it can be used as `other` without a cast.
    pub(crate) fn widens_to(self, other: Self) -> bool {
        self == other || NUMERIC.iter().skip_while(|&&ty| ty != self).any(|&ty| ty == other)
    }

    /// The type in which arithmetic on two numbers is done.
    pub(crate) fn promote(self, other: Self) -> Self {
        let wide_enough =
            NUMERIC[1..].iter().find(|&&ty| self.widens_to(ty) && other.widens_to(ty));
        wide_enough.copied().unwrap_or(self)
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Array(element) => write!(f, "{element}[]"),
            Self::String | Self::Scanner => write!(f, "{self:?}"),
            _ => f.write_str(&format!("{self:?}").to_lowercase()),
        }
    }
}
