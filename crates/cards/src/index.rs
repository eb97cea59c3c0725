//! Lists that are indexed by something better than a number.

/// Lets a `$key` index slices and vectors, at its `$place`.
macro_rules! index_by {
    ($key:ty, $place:ident) => {
        index_by!($key, $place, [T]);
        index_by!($key, $place, Vec<T>);
    };
    ($key:ty, $place:ident, $list:ty) => {
        impl<T> std::ops::Index<$key> for $list {
            type Output = T;

            fn index(&self, key: $key) -> &T {
                &self[key.$place()]
            }
        }

        impl<T> std::ops::IndexMut<$key> for $list {
            fn index_mut(&mut self, key: $key) -> &mut T {
                &mut self[key.$place()]
            }
        }
    };
}

pub(crate) use index_by;
