using System;
using System.Buffers.Binary;
using System.Security.Cryptography;
using System.Text;

namespace Conatus
{
    public readonly unsafe partial struct Handle
    {
        /// <summary>What sort of thing it stands for, even if that is gone; <see cref="Sort.None"/> if it is null.</summary>
        public Sort Sort
        {
            get
            {
                Sort sort = Sort.None;
                if (!IsNull)
                    Library.Check(Native.conatus_handle_get_sort(Value, &sort));
                return sort;
            }
        }

        /// <summary>A small number, unique among a world's living things of one sort, to index your own arrays by.</summary>
        public int Index
        {
            get
            {
                uint index;
                Library.Check(Native.conatus_handle_get_index(Value, &index));
                return (int)index;
            }
        }
    }

    public partial struct GameKey
    {
        /// <summary>From its two halves.</summary>
        public GameKey(ulong high, ulong low) => (this.high, this.low) = (high, low);

        /// <summary>A key made from text, the same on every platform and in every release.</summary>
        /// <remarks>It is not the key of a tie or a component: find those with <see cref="World.FindByTextKey"/>.</remarks>
        public static GameKey Of(string text)
        {
            // SHA256.Create finds this class by reflection, so a stripped build may lack it.
            using var hash = new SHA256Managed();
            ReadOnlySpan<byte> bytes = hash.ComputeHash(Encoding.UTF8.GetBytes(text));
            return new GameKey(BinaryPrimitives.ReadUInt64BigEndian(bytes), BinaryPrimitives.ReadUInt64BigEndian(bytes.Slice(8)));
        }
    }

    public readonly partial struct Term
    {
        /// <summary>That agent.</summary>
        public static implicit operator Term(AgentHandle thing) => new Term(thing.Value);

        /// <summary>That object.</summary>
        public static implicit operator Term(ObjectHandle thing) => new Term(thing.Value);

        /// <summary>That danger.</summary>
        public static implicit operator Term(DangerHandle thing) => new Term(thing.Value);

        /// <summary>That word.</summary>
        public static implicit operator Term(WordId word) => new Term(word.Value + 1UL);
    }

    public partial struct Fact : IEquatable<Fact>
    {
        /// <summary>A sentence, and what fills its blanks.</summary>
        public Fact(FactId sentence, Term first = default, Term second = default, Term third = default) : this() =>
            (id, term1, term2, term3) = (sentence, first, second, third);

        /// <summary>No fact, as for an agent that is to have no goal.</summary>
        public static Fact None => new Fact(FactId.None);

        /// <summary>Whether they say the same.</summary>
        public static bool operator ==(Fact left, Fact right) => left.Equals(right);

        /// <summary>Whether they say different things.</summary>
        public static bool operator !=(Fact left, Fact right) => !left.Equals(right);

        /// <inheritdoc/>
        public readonly bool Equals(Fact other) =>
            (id, term1, term2, term3) == (other.id, other.term1, other.term2, other.term3);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Fact other && Equals(other);

        /// <inheritdoc/>
        public override readonly int GetHashCode() => HashCode.Combine(id, term1, term2, term3);
    }
}
