using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Threading;

namespace Conatus
{
    /// <summary>Yours: calls <paramref name="share"/> with each number below <paramref name="count"/>, on any
    /// threads. It and its other jobs may call the world, before the tick or after it.</summary>
    public delegate void Dispatch(int count, Action<int> share);

    /// <summary>Stands between the library and a <see cref="Dispatch"/>, so that each share runs once whatever that does.</summary>
    internal sealed class Workers
    {
        // Static, because IL2CPP can call back nothing else, and kept, because the library holds its address.
        private static readonly NativeDispatch Entry = OnDispatch;
        internal static readonly IntPtr Callback = Marshal.GetFunctionPointerForDelegate(Entry);

        private readonly Dispatch dispatch;
        private readonly Action<int> runShare;
        private GCHandle self;
        private IntPtr shareAddress;
        private NativeShare? share;
        private IntPtr work;
        private int[] isOpen = Array.Empty<int>();
        private int unfinished;
        private ExceptionDispatchInfo? fault;

        internal Workers(Dispatch dispatch)
        {
            this.dispatch = dispatch;
            runShare = RunShare;
            self = GCHandle.Alloc(this, GCHandleType.Weak);
        }

        ~Workers() => self.Free();

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate void NativeDispatch(IntPtr user, uint count, IntPtr share, IntPtr work);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate void NativeShare(IntPtr work, uint number);

        internal IntPtr User => GCHandle.ToIntPtr(self);

        internal void Rethrow() => Interlocked.Exchange(ref fault, null)?.Throw();

        [MonoPInvokeCallback(typeof(NativeDispatch))]
        private static void OnDispatch(IntPtr user, uint count, IntPtr share, IntPtr work) =>
            ((Workers)GCHandle.FromIntPtr(user).Target).RunAll((int)count, share, work);

        private void RunAll(int count, IntPtr address, IntPtr newWork)
        {
            if (address != shareAddress)
                (shareAddress, share) = (address, Marshal.GetDelegateForFunctionPointer<NativeShare>(address));
            if (isOpen.Length < count)
                isOpen = new int[count];
            (work, unfinished) = (newWork, count);
            for (int number = 0; number < count; number++)
                Volatile.Write(ref isOpen[number], 1);

            try
            {
                dispatch(count, runShare);
            }
            catch (Exception thrown)
            {
                // It must not unwind through native frames.
                fault = ExceptionDispatchInfo.Capture(thrown);
            }
            for (int number = 0; number < count; number++)
                RunShare(number);
            while (Volatile.Read(ref unfinished) > 0)
                Thread.Yield();
        }

        private void RunShare(int number)
        {
            if (Interlocked.Exchange(ref isOpen[number], 0) == 0)
                return;
            share!(work, (uint)number);
            Interlocked.Decrement(ref unfinished);
        }
    }

    /// <summary>IL2CPP knows this attribute by its name, so this assembly needs no reference to Unity's.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) => Type = type;

        public Type Type { get; }
    }
}
